/** What differs between the games that can be played online. */
import type { GenericSchema } from 'valibot';
import type { GameTypes } from '../../../../games/core/rules.js';
import type { Timeline } from '../../../../games/core/timeline.js';
import type { Channel, RemoteSession } from './remote-session.js';

export type Mode = 'arena' | 'campaign' | 'duel';

export interface OnlineGame<G extends GameTypes, Message = unknown> {
  /** The modes that an invitation chooses among, each named after a preset. With none, it is for the rules in force. */
  modes: readonly Mode[];
  /** The options that make it a game for two. */
  forTwo: Partial<G['options']>;
  /** What its two sessions may say to each other. */
  message: GenericSchema<unknown, Message>;
  /** Whether the two play against each other, so that wins are worth counting. */
  isContest(options: G['options']): boolean;
  /** `side` is 0 for the host and 1 for the guest; `round` counts their games from 1. */
  createSession(
    timeline: Timeline<G>,
    side: number,
    round: number,
    channel: Channel<Message>,
  ): RemoteSession<G, Message>;
}
