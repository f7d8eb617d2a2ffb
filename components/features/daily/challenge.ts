import type { GameTypes } from '../../../games/core/rules.js';
import { Timeline } from '../../../games/core/timeline.js';
import { isRecent, type DailyLog } from '../../element/progress/daily-log.js';
import type { Definition } from '../../model/definition.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { scoreOf } from '../../model/score.js';
import { dateOf } from '../../model/setup.js';
import type { Medals } from './medals.js';
import type { DailySkill } from './skill.js';

/** The name of the mode. */
export const CHALLENGE = 'daily';

/** In place of the id of an attempt's game. */
export const GIVEN_UP = '';

/** What a game tells of its daily challenge. */
export interface Challenge<G extends GameTypes> {
  options(date: string): Partial<G['options']>;
  readonly medals: Medals;
  /** For the skill in what is shared. */
  readonly skill?: DailySkill<G>;
  /** A count that grows as the player does well, if the score is not one. It colours what is shared. */
  progress?(state: G['state']): number;
}

/** From no progress to the most that any tenth of the game had. */
const SQUARES = ['⬜', '🟨', '🟧', '🟥'];
const SQUARES_A_GAME = 10;

/** Keeps each day's first attempt. Later ones are practice. */
export function firstAttempts<G extends GameTypes>(
  definition: Definition<G>,
  challenge: Challenge<G>,
  log: DailyLog,
  finished: (game: LocalGame<G>) => void,
): Keeper<G> {
  const isAttempt = ({ id, session }: LocalGame<G>): boolean => {
    const attempt = log.on(dateOf(session.seed));
    return attempt?.id === id && !attempt.result;
  };
  return {
    counts(game): boolean | undefined {
      // Each game is asked about as it is taken up, so the log is always that of whoever plays.
      log.pupil = game.pupil;
      if (game.setup.mode !== CHALLENGE) return undefined;
      const date = dateOf(game.session.seed);
      // With nothing in the log, it may have begun on another device.
      return log.on(date) ? isAttempt(game) : isRecent(date) && !game.helped;
    },
    saved({ id, counts, session }): void {
      const date = dateOf(session.seed);
      if (counts && session.begun && !log.on(date)) log.save({ date, id, isLocal: true });
    },
    // The game stays among the player's own, and can go on as practice.
    replaced(game): void {
      const date = dateOf(game.session.seed);
      if (game.counts && isAttempt(game)) log.save({ date, id: GIVEN_UP, isLocal: true });
    },
    ended(game): void {
      if (!game.counts || !isAttempt(game)) return;
      const { id, session, timeline } = game;
      const date = dateOf(session.seed);
      const result = { ...scoreOf(definition, session), squares: squaresOf(timeline, challenge) };
      log.save({ ...log.on(date), date, id, result });
      log.tidy();
      finished(game);
    },
  };
}

function squaresOf<G extends GameTypes>(game: Timeline<G>, challenge: Challenge<G>): string {
  const { rules, options, seed, length } = game;
  const progressIn = challenge.progress ?? ((state) => rules.score(state, 0));
  const again = new Timeline(rules, options, seed);
  const gains = Array.from({ length: SQUARES_A_GAME }, (_, index) => {
    const before = progressIn(again.state);
    while (again.position < (length * (index + 1)) / SQUARES_A_GAME)
      again.play(game.moveAt(again.position));
    return progressIn(again.state) - before;
  });
  const most = Math.max(1, ...gains);
  return gains.map((gain) => SQUARES[Math.ceil((gain / most) * (SQUARES.length - 1))]).join('');
}
