<?php

/** An embed as HTML. All that an author wrote passes through `element` or `text`. */

declare(strict_types=1);

namespace RecessGames;

/** `$wrapper` is the attributes of the box round it, as HTML. */
function render(Embed $embed, string $wrapper): string
{
    $heading = $embed->value('heading');
    $introduction = ($heading === '' ? '' : element('h2', [], text($heading)))
        . paragraphs($embed->value('instructions'));
    $body = wants_summary() ? summary($embed) : warning($embed) . game($embed);
    return "<div $wrapper>$introduction$body</div>";
}

function game(Embed $embed): string
{
    $children = summary($embed, ['slot' => 'fallback']);
    foreach ($embed->comments() as $step => $comment) {
        $place = ['data-at' => "$step"];
        $marks = isset($comment['marks']) ? ['data-marks' => $comment['marks']] : [];
        $lines = lines($comment['comment'] ?? '');
        $children .= element('p', $place + $marks, text(array_shift($lines) ?? ''))
            . paragraphs(implode("\n", $lines), $place);
    }
    $attributes = ['id' => $embed->id(), 'lang' => $embed->language()] + $embed->attributes();
    return Scripts::before($embed) . element($embed->tag, $attributes, $children) . Scripts::after();
}

/** For whoever can put it right. It is in English, as the elements' own errors are. */
function warning(Embed $embed): string
{
    $names = implode(', ', $embed->strangers());
    if ($names === '' || !current_user_can('edit_posts')) {
        return '';
    }
    $words = "Only authors see this. Left out, since $embed->tag has no such attribute: $names";
    return element('p', ['role' => 'alert', 'style' => 'padding: 0.5em; border: 2px solid #d63638'], text($words));
}

function paragraphs(string $text, array $attributes = []): string
{
    return implode(array_map(fn(string $line): string => element('p', $attributes, text($line)), lines($text)));
}

function lines(string $text): array
{
    return preg_grep('/\S/', explode("\n", $text));
}

/** The tag and the attributes' names must be ours. */
function element(string $tag, array $attributes, string $html): string
{
    $opening = $tag;
    foreach ($attributes as $name => $value) {
        // Later filters would take a bracket for a shortcode, and a line break for a paragraph.
        $opening .= " $name=\"" . encode('/["\'<>&[\]\r\n]/', $value) . '"';
    }
    return "<$opening>$html</$tag>";
}

/** No later filter then finds markup, a shortcode or a smiley in it, or a quote, dash or dots to restyle. */
function text(string $text): string
{
    return encode('/["&\'<>[\]:;)`-]|\.(?=\.)/', $text);
}

/** Unlike `esc_html`, it keeps a typed `&amp;` as typed. With three digits, no shortcode pass undoes it. */
function encode(string $characters, string $text): string
{
    return preg_replace_callback($characters, fn(array $found): string => sprintf('&#%03d;', ord($found[0])), $text);
}
