import type { TanksTypes } from '../../../games/tanks/types.js';
import type { OnlineGame } from '../../features/online/lobby/index.js';
import { lockstepMessage, LockstepSession, type LockstepMessage } from './session.js';

export const onlineTanks: OnlineGame<TanksTypes, LockstepMessage> = {
  modes: ['arena', 'campaign', 'duel'],
  forTwo: { seats: 2 },
  message: lockstepMessage,
  isContest: ({ preset }) => preset === 'duel',
  createSession: (timeline, side, _round, channel) => new LockstepSession(timeline, side, channel),
};
