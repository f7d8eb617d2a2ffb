import { Texts, type Slots } from '../platform/index.js';
import { siteCatalog } from '../tools/site-page/index.js';

export type Key = keyof typeof siteCatalog.en;

export const texts = new Texts(siteCatalog);

/** In the page's language. */
export function t(key: Key, slots?: Slots): string {
  return texts.translate(texts.languagesFor(document.documentElement.lang), key, slots);
}
