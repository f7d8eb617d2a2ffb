import type { GameTypes } from '../../games/core/rules.js';
import { definition as lines } from '../lines-board/definition.js';
import { definition as seaBattle } from '../sea-battle/definition.js';
import { attributesOf } from '../shared/attributes.js';
import type { Attribute } from '../shared/attributes.js';
import type { Definition } from '../shared/definition.js';
import { definition as tanks } from '../tank-arena/definition.js';

/** Each game by its tag. */
export const GAMES: ReadonlyMap<string, Definition<GameTypes>> = new Map(
  [seaBattle, lines, tanks].map((game) => [
    game.rules.id,
    game as unknown as Definition<GameTypes>,
  ]),
);

export const LANGUAGES = { en: 'English', ru: 'Русский', zh: '中文' };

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
  return element;
}
