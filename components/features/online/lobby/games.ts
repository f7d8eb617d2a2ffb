/** What differs between the games that can be played online. */
import type { GameTypes } from '../../../../games/core/rules.js';
import type { Timeline } from '../../../../games/core/timeline.js';
import type { SeaBattleTypes } from '../../../../games/sea-battle/types.js';
import type { TanksTypes } from '../../../../games/tanks/types.js';
import { BattleSession } from './sessions/battle-session.js';
import { LockstepSession } from './sessions/lockstep-session.js';
import type { Channel, RemoteSession } from './sessions/remote-session.js';

export type Mode = 'arena' | 'campaign' | 'duel';

export interface OnlineGame<G extends GameTypes> {
  /** The presets that an invitation chooses among. With none, it is for the rules in force. */
  modes: readonly Mode[];
  /** The options that make it a game for two. */
  forTwo: Partial<G['options']>;
  /** Whether these rules leave nothing for a second person to do. */
  isSolo?(options: G['options']): boolean;
  /** Whether the two play against each other, so that wins are worth counting. */
  isContest(options: G['options']): boolean;
  /** `side` is 0 for the host and 1 for the guest; `round` counts their games from 1. */
  createSession(
    timeline: Timeline<G>,
    side: number,
    round: number,
    channel: Channel,
  ): RemoteSession<G>;
}

const seaBattle: OnlineGame<SeaBattleTypes> = {
  modes: [],
  forTwo: { solo: false },
  isSolo: ({ solo }) => solo,
  isContest: () => true,
  // The first shot is an advantage, so it changes hands at each rematch.
  createSession: (timeline, side, round, channel) =>
    new BattleSession(timeline, (side + round + 1) % 2, channel),
};

const tanks: OnlineGame<TanksTypes> = {
  modes: ['arena', 'campaign', 'duel'],
  forTwo: { seats: 2 },
  isContest: ({ preset }) => preset === 'duel',
  createSession: (timeline, side, _round, channel) => new LockstepSession(timeline, side, channel),
};

export function onlineGame<G extends GameTypes>(id: string): OnlineGame<G> | undefined {
  const games: Record<string, unknown> = { 'sea-battle': seaBattle, 'tank-arena': tanks };
  return games[id] as OnlineGame<G> | undefined;
}
