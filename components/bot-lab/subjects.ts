/** What the lab needs to know of each game. */
import { cellAt } from '../../games/core/grid.js';
import type { Bots, GameTypes, Rules } from '../../games/core/rules.js';
import { bots as linesBots } from '../../games/lines/bots/index.js';
import { rules as linesRules } from '../../games/lines/rules.js';
import type { LinesTypes } from '../../games/lines/types.js';
import { bots as seaBattleBots } from '../../games/sea-battle/bots/index.js';
import { rules as seaBattleRules } from '../../games/sea-battle/rules.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import { bots as tanksBots } from '../../games/tanks/bots/index.js';
import { rules as tanksRules } from '../../games/tanks/rules.js';
import type { TanksTypes } from '../../games/tanks/types.js';

export type GameName = 'lines' | 'sea-battle' | 'tanks';

export interface Subject<G extends GameTypes = GameTypes> {
  readonly name: GameName;
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
  /** The preset to use unless the page says, if not the game's own default. */
  readonly preset?: string;
  /** How many games a measurement has, unless the page says. */
  readonly games: number;
  /** The option that limits the moves of a game that could be endless, and its default here. */
  readonly limit?: { option: string; moves: number };
  /** What `score` counts. */
  unit(options: G['options']): 'points' | 'shots' | 'lives';
  /** From the bot's last view. */
  score(view: G['view']): number;
  /** A move that replaces the built-in opponent's in a measurement, given the bot's view. */
  spar?(view: G['view']): G['move'] | undefined;
}

const lines: Subject<LinesTypes> = {
  name: 'lines',
  rules: linesRules,
  bots: linesBots,
  // Under the standard rules every good bot clears nearly all the balls, so all score alike.
  preset: 'classic',
  games: 20,
  limit: { option: 'moves', moves: 200 },
  unit: () => 'points',
  score: (view) => view.score,
};

const seaBattle: Subject<SeaBattleTypes> = {
  name: 'sea-battle',
  rules: seaBattleRules,
  bots: seaBattleBots,
  games: 40,
  unit: () => 'shots',
  /** A fleet left afloat costs a shot for every cell still unknown. */
  score({ history, afloat, target }) {
    const unknown = afloat.length ? target.join('').split('.').length - 1 : 0;
    return history.filter(({ player }) => player === 0).length + unknown;
  },
  /** The other side misses for as long as it can, so that the bot has time to sink its fleet. */
  spar({ phase, own }) {
    if (phase !== 'shooting') return undefined;
    const cells = own.join('');
    return cellAt(cells.indexOf(cells.includes('.') ? '.' : 'S'), own.length);
  },
};

const tanks: Subject<TanksTypes> = {
  name: 'tanks',
  rules: tanksRules,
  bots: tanksBots,
  games: 10,
  limit: { option: 'ticks', moves: 3600 },
  unit: ({ preset }) => (preset === 'duel' ? 'lives' : 'points'),
  score: ({ rules, lives, score }) => (rules.preset === 'duel' ? rules.lives - lives[1] : score),
};

export const SUBJECTS = [lines, seaBattle, tanks] as unknown as readonly Subject[];
