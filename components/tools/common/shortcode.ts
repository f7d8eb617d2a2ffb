/** An embed as a WordPress shortcode: `[lines-board preset="classic"]`. */
import type { Embed } from '../site-page/index.js';
import { TAGS } from './tags.js';

/**
 * What would end a shortcode, or be changed by an editor, which reads a paste as Markdown and then
 * as HTML. Entities do not survive that, so these are written as in an address.
 */
const FRAGILE = '"[]\\<>&*_`~…\t\r\n\u00a0\u200b\ufeff';
const TO_ESCAPE = new RegExp(
  `[${FRAGILE.replace(/[\\\]]/g, '\\$&')}]|(?<= ) |%(?=[\\dA-F]{2})`,
  'g',
);

/** Each escape with its character. Any other `%`, as in a map that was typed, is itself. */
export const SHORTCODE_ESCAPES: Readonly<Record<string, string>> = Object.fromEntries(
  [...FRAGILE, ' ', '%'].map((character) => [escapeOf(character), character]),
);

const ESCAPED = new RegExp(Object.keys(SHORTCODE_ESCAPES).join('|'), 'g');
const SHORTCODE = new RegExp(`\\[(${TAGS.join('|')})(?![\\w-])([^[\\]]*?)/?\\]`, 'i');
/** A bare name, or one with a value in straight quotes, in any that an editor has curled, or in none. */
const ATTRIBUTE =
  /([\w-]+)(?:\s*=\s*(?:(?:"([^"]*)"|'([^']*)'|["“”„«″‘’](.*?)["“”»″‘’])(?!\S)|(\S*)))?/gs;

export function shortcodeOf({ tag, values }: Embed): string {
  const attributes = Object.entries(values)
    .filter(([name]) => /^[\w-]+$/.test(name))
    .map(([name, value]) => (value ? `${name}="${value.replace(TO_ESCAPE, escapeOf)}"` : name));
  return `[${[tag, ...attributes].join(' ')}]`;
}

/** The first of ours in the text. As on a tag, a bare switch has an empty value. */
export function embedInShortcode(text: string): Embed | undefined {
  const [, tag, attributes] = SHORTCODE.exec(text) ?? [];
  if (!tag) return undefined;
  const values = [...withoutEntities(attributes).matchAll(ATTRIBUTE)].map(([, name, ...value]) => [
    name.toLowerCase(),
    value.join('').replace(ESCAPED, (escape) => SHORTCODE_ESCAPES[escape]),
  ]);
  return { tag: tag.toLowerCase(), values: Object.fromEntries(values) };
}

function escapeOf(character: string): string {
  const bytes = [...new TextEncoder().encode(character)];
  return bytes.map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
}

/** WordPress stores a typed `&` or `<` as an entity. */
function withoutEntities(text: string): string {
  const read = (entity: string): string =>
    new DOMParser().parseFromString(`<body>${entity}`, 'text/html').body.textContent;
  return text.replace(/&#?\w+;/g, read);
}
