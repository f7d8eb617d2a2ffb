/** All that a `Controller` tells its listeners. */
import type { GameTypes } from '../../games/core/rules.js';
import type { Change, Session } from './sessions/session.js';

export type News<G extends GameTypes> =
  /** Another screen is on, or the one that is on looks different. */
  | { type: 'screen' }
  /** The session has changed. A tick `isQuiet` if its view's own loop will show it. */
  | { type: 'change'; change: Change<G>; isQuiet: boolean }
  /** A bad record or bot, or with `undefined` the end of that. */
  | { type: 'fault'; error: { code: string; message: string } | undefined }
  /** For the page. */
  | { type: 'event'; name: 'game-start' | 'game-move' | 'game-end' | 'game-exit'; detail: unknown };

/**
 * The move, if there is one to tell of, and then the end if the game is over. Both are read before
 * either is told: a listener to the move may undo it, or start another game.
 */
export function eventsOf<G extends GameTypes>(
  session: Session<G>,
  moved: { player: number; move: G['move'] } | undefined,
  grade: number | null,
): News<G>[] {
  const events: News<G>[] = [];
  if (moved)
    events.push({
      type: 'event',
      name: 'game-move',
      detail: { player: moved.player, move: moved.move },
    });
  if (!session.outcome) return events;
  const { outcome, record, notes } = session;
  const detail = { outcome: structuredClone(outcome), record, assisted: notes.assisted, grade };
  return [...events, { type: 'event', name: 'game-end', detail }];
}
