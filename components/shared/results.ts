import type { GameTypes } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import type { Definition } from './definition.js';
import type { Session } from './sessions/session.js';
import type { Store } from './store.js';

export interface Result {
  score: number;
  /** When it ended, in ms since 1970. */
  time: number;
  assisted: boolean;
}

/** Adds a finished game to the table for its rules, if it belongs there. */
export function addResult<G extends GameTypes>(
  store: Store,
  definition: Definition<G>,
  session: Session<G>,
): void {
  const { outcome, notes } = session;
  if (!outcome || definition.ranks?.(outcome, session) === false) return;
  const result: Result = { score: outcome.score, time: Date.now(), assisted: notes.assisted };
  store.add(listOf(session), result);
}

/** Every result under this session's rules and opponents, best first. */
export function bestResults<G extends GameTypes>(
  store: Store,
  definition: Definition<G>,
  session: Session<G>,
): Result[] {
  const order = definition.lowerIsBetter ? 1 : -1;
  return store
    .list(listOf(session), readResult)
    .sort((a, b) => order * (a.score - b.score) || a.time - b.time);
}

function listOf<G extends GameTypes>({ options, notes }: Session<G>): string {
  return `results:${digest([options, notes.opponents.map(({ level }) => level)])}`;
}

function readResult(data: unknown): Result {
  const { score, time, assisted } = data as Result;
  if (!Number.isFinite(score) || !Number.isFinite(time)) throw new TypeError('Not a result');
  return { score, time, assisted: !!assisted };
}
