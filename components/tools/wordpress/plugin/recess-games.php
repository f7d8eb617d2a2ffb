<?php

/**
 * Plugin Name: Recess Games
 * Description: Games, diagrams, exercises and commented replays, as a block and as shortcodes.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace RecessGames;

defined('ABSPATH') || exit;

require __DIR__ . '/facts.php';
require __DIR__ . '/Embed.php';
require __DIR__ . '/Scripts.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/summary.php';
require __DIR__ . '/block.php';
require __DIR__ . '/shortcodes.php';

add_action('init', 'RecessGames\add_block');
add_action('init', 'RecessGames\add_shortcodes');
add_filter('pre_do_shortcode_tag', 'RecessGames\render_shortcode', 10, 4);

add_filter('the_content', [Scripts::class, 'startAgain'], PHP_INT_MIN);
add_filter('the_content', [Scripts::class, 'startAgain'], PHP_INT_MAX);

add_filter('excerpt_allowed_blocks', 'RecessGames\keep_blocks_in_excerpt');
add_filter('strip_shortcodes_tagnames', 'RecessGames\keep_shortcodes_in_excerpt');
add_filter('the_excerpt', 'RecessGames\link_excerpt');
add_filter('the_excerpt_rss', 'RecessGames\link_excerpt');
add_filter('the_excerpt_embed', 'RecessGames\link_excerpt');
add_filter('render_block_core/post-excerpt', 'RecessGames\link_excerpt');
