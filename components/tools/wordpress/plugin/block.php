<?php

/** The block. All that it stores is a shortcode, which has nothing in it for an Author's save to strip. */

declare(strict_types=1);

namespace RecessGames;

function add_block(): void
{
    $libraries = ['wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element'];
    wp_register_script('recess-games-block', Scripts::addressOf('block'), $libraries, null);
    register_block_type(__DIR__, ['render_callback' => 'RecessGames\render_game_block']);
}

function render_game_block(array $attributes): string
{
    $embed = Embed::inShortcode($attributes['shortcode']);
    return $embed ? render($embed, get_block_wrapper_attributes()) : '';
}
