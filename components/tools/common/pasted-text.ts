/** Finds a game or a lab in whatever is pasted: a tag, a whole page, an iframe or a link. */
import { embedIn, type Embed } from '../site-page/index.js';
import { embedInShortcode } from './shortcode.js';
import { TAGS } from './tags.js';

const MARKUP = /(?:<|&lt;)[a-z]/i;
const OPENING_TAG = new RegExp(`<(?:${TAGS.join('|')}|iframe|p|span)\\s[^>]*>`, 'gi');
/** A value in straight quotes, or else in any that an editor has curled. */
const QUOTED = /=\s*(?:"([^"]*)"|'([^']*)'|["“”„«″‘’](.*?)["“”»″‘’])(?=[\s/>])/gs;

/** The first of our elements, or else an address: the text itself, which may be a shortcode, an iframe's, or an empty one. */
export function elementOrAddressIn(text: string): Element | string {
  if (!MARKUP.test(text)) return text.trim();
  const page = parse(text);
  // Markup that was shown as code arrives escaped.
  return (
    findOn(page) ?? findOn(parse(page.body.textContent)) ?? (embedInShortcode(text) ? text : '')
  );
}

/** What a link to the builder or to an embedded game holds, or a shortcode. */
export function embedAt(address: string): Embed | undefined {
  const [, parameters = ''] = /#(edit=.*)/s.exec(address) ?? /\?([^#]*)/.exec(address) ?? [];
  return (
    embedInShortcode(address) ?? embedIn(new URLSearchParams(parameters.replaceAll('&amp;', '&')))
  );
}

/** The attempt that counts, if the element's page sets the gradebook up. */
export function countAround(element: Element): string | undefined {
  const scripts = [...element.ownerDocument.scripts].map(({ text }) => text).join();
  return /recessGradebook\s*=\s*{\s*\W?count\W?:\s*\W(\w+)/.exec(scripts)?.[1];
}

function findOn(page: Document): Element | string | null | undefined {
  return page.querySelector(TAGS.join()) ?? page.querySelector('iframe')?.getAttribute('src');
}

/** In a document where nothing loads or runs. */
function parse(text: string): Document {
  const straighten = (_: string, ...values: (string | undefined)[]): string =>
    `="${(values[0] ?? values[1] ?? values[2])?.replaceAll('"', '&quot;')}"`;
  const markup = text.replace(OPENING_TAG, (tag) =>
    tag.replaceAll('\u00a0', ' ').replace(QUOTED, straighten),
  );
  const page = new DOMParser().parseFromString(markup, 'text/html');
  for (const lineBreak of page.querySelectorAll('br')) lineBreak.replaceWith('\n');
  return page;
}
