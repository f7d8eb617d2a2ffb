import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import type { Session } from './sessions/session.js';

export interface Score {
  score: number;
  /** For a game whose rules keep time. */
  seconds?: number | undefined;
}

/** A game with no score sets no best, nor does a loss where the score counts effort. */
export function canBeBest<G extends GameTypes>(
  { lowerIsBetter, isScored }: Definition<G>,
  options: G['options'],
  won: boolean,
): boolean {
  return (won || !lowerIsBetter) && isScored?.(options) !== false;
}

/** How the people at this device did in a finished game: the winner among them, or else the first. */
export function scoreOf<G extends GameTypes>(
  { secondsOf }: Definition<G>,
  session: Session<G>,
): Score & { won: boolean } {
  const { notes, outcome, state, people } = session;
  // A page's bot may play for a person here. Online, the other player is no bot, and not here.
  const isHere = (player: number): boolean =>
    session.restart
      ? people.includes(player)
      : notes.opponents.every((bot) => bot.player !== player);
  const winner = outcome?.winners.find(isHere);
  return {
    score: session.score(winner ?? people[0] ?? 0),
    seconds: secondsOf?.(state),
    won: winner !== undefined,
  };
}

/** Negative if the first is better. Of equal scores a win comes first, and of wins the quicker. */
export function compareScores(
  { lowerIsBetter }: { lowerIsBetter?: boolean | undefined },
  ...pair: [Score & { won?: boolean }, Score & { won?: boolean }]
): number {
  const [one, other] = pair.map(({ won, seconds }) => (won && seconds) || Number.MAX_SAFE_INTEGER);
  return (lowerIsBetter ? 1 : -1) * (pair[0].score - pair[1].score) || one - other;
}
