import type { SeaBattleTypes } from '../../../games/sea-battle/types.js';
import type { OnlineGame } from '../../features/online/lobby/index.js';
import { battleMessage, type BattleMessage } from './messages.js';
import { BattleSession } from './session.js';

export const onlineBattle: OnlineGame<SeaBattleTypes, BattleMessage> = {
  modes: [],
  forTwo: { solo: false },
  message: battleMessage,
  isContest: () => true,
  // The first shot is an advantage, so it changes hands at each rematch.
  createSession: (timeline, side, round, channel) =>
    new BattleSession(timeline, (side + round + 1) % 2, channel),
};
