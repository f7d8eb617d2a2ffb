import type { GameTypes } from '../games/core/rules.js';
import * as elements from './index.js';
import type { Definition } from './model/definition.js';

/** Each game by its tag, for the site and the lab. The list itself is the exports of `index.ts`. */
export const GAMES: ReadonlyMap<string, Definition<GameTypes>> = new Map(
  Object.values(elements).map(({ definition }) => [definition.rules.id, definition]),
);
