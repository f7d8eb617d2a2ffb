/** Lets `<sea-battle>` and `<tank-arena>` be played with a friend in another browser. */
import type { GameTypes } from '../../../games/core/rules.js';
import {
  Lobby,
  offerOnline,
  type Guest,
  type OnlineGame,
} from '../../features/online/lobby/index.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/index.js';
import { onlineBattle } from '../../sea-battle/online/index.js';
import { onlineTanks } from '../../tank-arena/online/index.js';

export type { OnlineSettings, Transport } from '../../features/online/settings/index.js';

const GAMES: Record<string, unknown> = { 'sea-battle': onlineBattle, 'tank-arena': onlineTanks };

addLanguagePack('ru', { online: ru.online });
addLanguagePack('zh', { online: zh.online });

offerOnline(<G extends GameTypes>(guest: Guest<G>) => {
  const game = GAMES[guest.game.definition.rules.id] as OnlineGame<G> | undefined;
  return game && new Lobby(guest, game);
});
