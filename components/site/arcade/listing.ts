/** What the arcade knows of each game without its script: its card, and what it has stored. */
import { CARDS } from 'listed:cards';
import { TAGS } from 'listed:tags';
import { COMMON_CATALOGS } from '../../element/index.js';
import { dailyCatalog } from '../../features/daily/index.js';
import { onlineCatalog } from '../../features/online/index.js';
import { Texts, type Store, type Translate } from '../../platform/index.js';
import { siteStore } from '../../tools/site-page/index.js';
import type { Card } from '../../ui/index.js';

export interface Listing extends Partial<Card> {
  readonly tag: string;
  readonly title: string;
  readonly store: Store;
  /** In the page's language. */
  readonly t: Translate<string>;
  /** Like `t`, for a text that a game may lack. */
  text(key: string): string | undefined;
}

const SHARED = [...COMMON_CATALOGS, dailyCatalog, onlineCatalog];

export function listings(): Listing[] {
  return TAGS.map((tag) => {
    const card = CARDS[tag];
    const texts = new Texts(...(card ? [card.catalog] : []), ...SHARED);
    const languages = texts.languagesFor(document.documentElement.lang);
    const t: Translate<string> = (key, slots) => texts.translate(languages, key, slots);
    const text = (key: string): string | undefined => (texts.has(key) ? t(key) : undefined);
    return { ...card, tag, title: text('title') ?? nameOf(tag), store: siteStore.of(tag), t, text };
  });
}

/** For the styles of whatever leads to the game. */
export function colorsOf({ colors }: Listing): string {
  return colors ? `--hue: ${colors.ground}; --on-hue: ${colors.text}` : '';
}

/** "Race game" for `race-game`. */
function nameOf(tag: string): string {
  return tag[0].toUpperCase() + tag.slice(1).replaceAll('-', ' ');
}
