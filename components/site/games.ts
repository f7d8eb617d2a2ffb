import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from '../model/definition.js';
import { attributesOf, type Attribute } from '../platform/attributes.js';
import { LANGUAGES, loadLanguage } from './language-choice.js';

/** All that an author may set on a game's tag, by property name. */
export function settableOn(game: Definition<GameTypes>): Record<string, Attribute> {
  const lang = { type: 'choice', values: Object.keys(LANGUAGES), default: undefined } as const;
  return { ...attributesOf(game), lang };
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
