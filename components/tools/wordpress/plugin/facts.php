<?php

/** What the build has read from the games' source, and the site's language. */

declare(strict_types=1);

namespace RecessGames;

/** `Facts` in facts.ts says what it holds. */
function facts(): array
{
    static $facts;
    return $facts ??= wp_json_file_decode(__DIR__ . '/facts.json', ['associative' => true]);
}

/** As a `lang` attribute has it. In the editor too it is the site's, and not the user's. */
function site_language(): string
{
    return str_replace('_', '-', get_locale());
}

/** `pt` for `pt-BR`, since that is all that our texts are told apart by. */
function base_language(string $language): string
{
    return strtolower(preg_split('/[-_]/', trim($language))[0]);
}
