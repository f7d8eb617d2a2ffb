<?php

declare(strict_types=1);

namespace RecessGames;

/**
 * A script stands just before the first element that needs it. The text above is shown at once, and
 * the text below is laid out with the game in place, so nothing jumps. WordPress's queue offers only
 * the head, where a script holds up the whole page, and the foot.
 */
final class Scripts
{
    /** An element waits for the end of the page, which may be painted first. One in sight is drawn at once. */
    private const DRAW_NOW = '{ const game = document.currentScript.previousElementSibling;'
        . ' if (innerHeight > game.getBoundingClientRect().top) game.renderRoot?.host.performUpdate(); }';

    /** @var string[] */
    private static array $written = [];

    public static function before(Embed $embed): string
    {
        $language = base_language($embed->language());
        $needed = [...(in_array($language, facts()['languages'], true) ? ["languages/$language"] : []), $embed->tag];
        $new = array_diff($needed, self::$written);
        array_push(self::$written, ...$new);
        $tagOf = fn(string $name): string => trim(wp_get_script_tag(['src' => self::addressOf($name)]));
        return implode(array_map($tagOf, $new));
    }

    public static function after(): string
    {
        return trim(wp_get_inline_script_tag(self::DRAW_NOW));
    }

    /** A filter at both ends of a post's content, which plugins often render only to throw it away. */
    public static function startAgain(?string $content): ?string
    {
        self::$written = [];
        return $content;
    }

    /** It changes with the scripts, so that no browser keeps an old one. */
    public static function addressOf(string $name): string
    {
        return add_query_arg('ver', facts()['build'], plugins_url("scripts/$name.js", __FILE__));
    }
}
