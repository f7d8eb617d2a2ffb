/** The games whose scripts have run on this page, known by their tags alone. */
import type { GameElement } from '../../element/index.js';
import type { Slots } from '../../platform/index.js';
import { loadLanguage } from './languages.js';

/** Sets values with `setAttribute` alone, so that text stays text. */
export function createGame(
  tag: string,
  attributes: Iterable<readonly [string, string]>,
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  void loadLanguage(element.lang);
  return element;
}

/** One of a game's own texts, or the key if there is no such game or text. */
export function gameText(tag: string, language: string, key: string, slots?: Slots): string {
  const game = customElements.get(tag) as typeof GameElement | undefined;
  const texts = game?.definition?.texts;
  return texts?.translate(texts.languagesFor(language), key, slots) ?? key;
}
