<?php

/** A shortcode for each tag. */

declare(strict_types=1);

namespace RecessGames;

/** WordPress minds the case of a name, so each is here in all the ways that people type it. */
function shortcode_names(): array
{
    $spellings = fn(string $tag): array => [$tag, ucfirst($tag), ucwords($tag, '-'), strtoupper($tag)];
    return array_merge(...array_map($spellings, array_keys(facts()['tags'])));
}

/** `render_shortcode` answers in their place. */
function add_shortcodes(): void
{
    foreach (shortcode_names() as $name) {
        add_shortcode($name, '__return_empty_string');
    }
}

/**
 * A filter, since a shortcode's own callback gets only WordPress's reading of the attributes, which
 * splits a value in curled quotes and drops backslashes.
 *
 * @param false|string $output What another filter has answered.
 * @param array|string $attributes
 * @param string[] $parts The groups of `get_shortcode_regex`.
 * @return false|string
 */
function render_shortcode($output, string $name, $attributes, array $parts)
{
    $embed = $output === false ? Embed::inShortcode("[$name$parts[3]]") : null;
    if (!$embed) {
        return $output;
    }
    // A closing shortcode makes all before it this one's content, which must not be lost.
    $game = render($embed, 'class="wp-block-recess-games-game"');
    return $parts[1] . $game . do_shortcode($parts[5]) . $parts[6];
}
