import type { ElementDefinition } from '../element/feature.js';
import type { Attribute } from '../platform/attributes.js';
import { LANGUAGES, loadLanguage } from './language-choice.js';

/** All that an author may set on a game's tag, by property name. */
export function settableOn(game: ElementDefinition): Record<string, Attribute> {
  const lang = { type: 'choice', values: Object.keys(LANGUAGES), default: undefined } as const;
  return { ...game.attributes, lang };
}

/** Sets values with `setAttribute` alone, so that text stays text. */
export function createGame(
  tag: string,
  attributes: Iterable<readonly [string, string]>,
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  loadLanguage(element.lang);
  return element;
}
