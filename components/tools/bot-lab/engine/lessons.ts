/** What the lab needs to know of each game. */
import { cellAt } from '../../../../games/core/grid.js';
import type { GameTypes } from '../../../../games/core/rules.js';
import type { LinesTypes } from '../../../../games/lines/types.js';
import type { SeaBattleTypes } from '../../../../games/sea-battle/types.js';
import type { TanksTypes } from '../../../../games/tanks/types.js';

export type GameName = 'lines' | 'sea-battle' | 'tanks';

/** What the lab adds to a game. */
export interface Lesson<G extends GameTypes> {
  readonly name: GameName;
  /** The preset to use unless the page says, if not the game's own default. */
  readonly preset?: string;
  /** How many games a measurement has, unless the page says. */
  readonly games: number;
  /** The option that limits the moves of a game that could be endless, and its default here. */
  readonly limit?: { option: string; moves: number };
  /** The attributes that make it a match of two bots. Without them, a tournament ranks scores. */
  readonly forTwo?: Record<string, string>;
  /** What `score` counts. */
  unit(options: G['options']): 'points' | 'shots' | 'lives';
  /** From the bot's last view. */
  score(view: G['view']): number;
  /** A move that replaces the built-in opponent's in a measurement, given the bot's view. */
  passiveReply?(view: G['view']): G['move'] | undefined;
}

const lines: Lesson<LinesTypes> = {
  name: 'lines',
  // Under the standard rules every good bot clears nearly all the balls, so all score alike.
  preset: 'classic',
  games: 20,
  limit: { option: 'moves', moves: 200 },
  unit: () => 'points',
  score: (view) => view.score,
};

const seaBattle: Lesson<SeaBattleTypes> = {
  name: 'sea-battle',
  games: 40,
  forTwo: { solo: 'false' },
  unit: () => 'shots',
  /** A fleet left afloat costs a shot for every cell still unknown. */
  score({ history, afloat, target }) {
    const unknown = afloat.length ? target.join('').split('.').length - 1 : 0;
    return history.filter(({ player }) => player === 0).length + unknown;
  },
  /** The other side misses for as long as it can, so that the bot has time to sink its fleet. */
  passiveReply({ phase, own }) {
    if (phase !== 'shooting') return undefined;
    const cells = own.join('');
    return cellAt(cells.indexOf(cells.includes('.') ? '.' : 'S'), own.length);
  },
};

const tanks: Lesson<TanksTypes> = {
  name: 'tanks',
  games: 10,
  forTwo: { preset: 'duel' },
  limit: { option: 'ticks', moves: 3600 },
  unit: ({ preset }) => (preset === 'duel' ? 'lives' : 'points'),
  score: ({ rules, lives, score }) => (rules.preset === 'duel' ? rules.lives - lives[1] : score),
};

/** By tag. A game without one is not offered in the lab. */
export const LESSONS: Record<string, Lesson<GameTypes> | undefined> = {
  'lines-board': lines,
  'sea-battle': seaBattle,
  'tank-arena': tanks,
};
