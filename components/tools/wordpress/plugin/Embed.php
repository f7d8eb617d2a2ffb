<?php

declare(strict_types=1);

namespace RecessGames;

/** One of our tags with an author's values. It reads a shortcode as shortcode.ts does. */
final class Embed
{
    /** A bare name, or one with a value in straight quotes, in curled ones, or in none. */
    private const ATTRIBUTE = '/([\w-]+)(?:\s*=\s*'
        . '(?|(?|"([^"]*)"|\'([^\']*)\'|["“”„«″‘’](.*?)["“”»″‘’])(?!\S)|(\S*)))?/su';
    private const COMMENT = '/^(comment|marks)-(\d+)$/';
    /** The values beside the element's own attributes. `count` is for a gradebook. */
    private const EXTRAS = ['id', 'lang', 'heading', 'instructions', 'count'];
    /** An author may change these under a reader's saved game. */
    private const WORDING = ['caption', 'right', 'wrong', 'starter', 'lang', 'theme', 'sound'];

    public string $tag;
    /** @var array<string, string> */
    private array $values;

    private function __construct(string $tag, array $values)
    {
        $this->tag = $tag;
        $this->values = $values;
    }

    /** Null unless it is a shortcode of ours. */
    public static function inShortcode(string $shortcode): ?self
    {
        preg_match('~^\[([\w-]+)(.*)\]$~s', $shortcode, $parts);
        $tag = strtolower($parts[1] ?? '');
        if (!isset(facts()['tags'][$tag])) {
            return null;
        }
        // WordPress marks up the line breaks and the addresses that were typed, and stores entities.
        $text = preg_replace('~</?(br|p|a)\b[^<>]*>~', '', $parts[2]);
        preg_match_all(self::ATTRIBUTE, html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8'), $found);
        $unescape = fn(string $value): string => strtr($value, facts()['escapes']);
        return new self($tag, array_combine(array_map('strtolower', $found[1]), array_map($unescape, $found[2])));
    }

    public function value(string $name): string
    {
        return $this->values[$name] ?? '';
    }

    public function language(): string
    {
        return $this->value('lang') ?: site_language();
    }

    /** Only those that the element knows. */
    public function attributes(): array
    {
        return array_intersect_key($this->values, array_flip(facts()['tags'][$this->tag]['attributes']));
    }

    /** The names that mean nothing to us, and are left out. */
    public function strangers(): array
    {
        $others = array_diff(array_keys($this->values), array_keys($this->attributes()), self::EXTRAS);
        return preg_grep(self::COMMENT, $others, PREG_GREP_INVERT);
    }

    /** A replay's `comment` and `marks`, by step. */
    public function comments(): array
    {
        $comments = [];
        foreach ($this->values as $name => $value) {
            if (preg_match(self::COMMENT, (string) $name, $parts)) {
                $comments[(int) $parts[2]][$parts[1]] = $value;
            }
        }
        ksort($comments);
        return $comments;
    }

    /**
     * A saved game is found by the page's path and this. Many posts can share a path, and a game's
     * order among them changes with each new one, so it is made of the post and of the game itself.
     */
    public function id(): string
    {
        $game = array_diff_key($this->attributes(), array_flip(self::WORDING));
        ksort($game);
        $name = sanitize_key($this->value('id')) ?: hash('crc32b', http_build_query($game));
        $post = doing_filter('the_content') ? (int) get_the_ID() : 0;
        return "$this->tag-$post-$name";
    }
}
