/** What the plugin's PHP knows of the elements. The build runs this, and writes it as facts.json. */
import { GAMES } from '../../games.js';
import { addLanguagePack, kebabCase } from '../../platform/index.js';
import { ATTRIBUTES } from '../bot-lab/engine/index.js';
import { SHORTCODE_ESCAPES, TAGS } from '../common/index.js';
import { scriptOfLanguage } from '../site-page/index.js';
import { textOf, titleOf } from './choices.js';

interface Facts {
  readonly tags: Record<string, TagFacts>;
  /** Those that need a script of their own. */
  readonly languages: string[];
  readonly escapes: typeof SHORTCODE_ESCAPES;
}

interface TagFacts {
  /** All that the plugin lets through. */
  readonly attributes: string[];
  /** The words of a link to it, by language. */
  readonly invitations: Record<string, string>;
}

/** `packs` has the file of each language but English. */
export function factsFrom(packs: Record<string, Parameters<typeof addLanguagePack>[1]>): Facts {
  for (const [language, pack] of Object.entries(packs)) addLanguagePack(language, pack);
  const languages = ['en', ...Object.keys(packs)];
  const factsOf = (tag: string): TagFacts => ({
    attributes: attributesOf(tag).map(kebabCase),
    invitations: Object.fromEntries(languages.map((each) => [each, invitation(tag, each)])),
  });
  return {
    tags: Object.fromEntries(TAGS.map((tag) => [tag, factsOf(tag)])),
    languages: languages.filter(scriptOfLanguage),
    escapes: SHORTCODE_ESCAPES,
  };
}

function attributesOf(tag: string): readonly string[] {
  const game = GAMES.get(tag);
  return game ? Object.keys(game.attributes) : ATTRIBUTES;
}

function invitation(tag: string, language: string): string {
  // An excerpt is cut at a space, and must keep these words whole to find them again.
  return `${textOf('page.play', language)}: ${titleOf(tag, language)}`.replaceAll(' ', '\u00a0');
}
