import type { GameTypes } from '../games/core/rules.js';
import type { ElementDefinition } from './element/index.js';
import * as elements from './index.js';

/** Each game by its tag, for the site and the lab. The list itself is the exports of `index.ts`. */
export const GAMES: ReadonlyMap<string, ElementDefinition<GameTypes>> = new Map(
  Object.values(elements).map(({ definition }) => [definition.rules.id, definition]),
);
