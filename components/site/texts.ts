import { Texts, type Slots } from '../platform/texts/texts.js';
import { siteCatalog } from '../tools/site-page/index.js';

export const texts = new Texts(siteCatalog);

/** In the page's language. */
export function t(key: string, slots?: Slots): string {
  return texts.translate(texts.languagesFor(document.documentElement.lang), key, slots);
}
