<?php

/** What stands for a game where none can run: its caption and a link, and never an answer. */

declare(strict_types=1);

namespace RecessGames;

/** The editor's preview comes by the REST API too, but not as a post's content. */
function wants_summary(): bool
{
    return is_feed() || doing_filter('get_the_excerpt') || (defined('REST_REQUEST') && doing_filter('the_content'));
}

function summary(Embed $embed, array $attributes = []): string
{
    $caption = array_map('RecessGames\text', lines($embed->value('caption')));
    $link = element('a', ['href' => get_permalink() . '#' . $embed->id()], invitation($embed->tag));
    // An excerpt drops the tags, and then only spaces keep its words apart.
    return element('p', $attributes, ' ' . implode(' <br>', [...$caption, $link]) . ' ');
}

/** The words of the link, as HTML. */
function invitation(string $tag): string
{
    $invitations = facts()['tags'][$tag]['invitations'];
    return text($invitations[base_language(site_language())] ?? $invitations['en']);
}

function keep_blocks_in_excerpt(array $names): array
{
    return [...$names, 'recess-games/game', 'core/shortcode'];
}

function keep_shortcodes_in_excerpt(array $names): array
{
    return doing_filter('get_the_excerpt') ? array_diff($names, shortcode_names()) : $names;
}

/** WordPress has made the excerpt plain text, so this gives each invitation its link again. */
function link_excerpt(?string $excerpt): string
{
    $links = [];
    foreach (array_map('RecessGames\invitation', array_keys(facts()['tags'])) as $words) {
        $links[$words] = element('a', ['href' => (string) get_permalink()], $words);
    }
    return strtr($excerpt ?? '', $links);
}
