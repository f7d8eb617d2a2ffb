/** Lets `<sea-battle>` and `<tank-arena>` be played with a friend in another browser. */
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { offerExtension, type Extensible } from '../../features/online/handshake.js';
import { onlineGame } from '../../features/online/lobby/games.js';
import { Lobby } from '../../features/online/lobby/lobby.js';

export type { Transport } from '../../features/online/lobby/network/transport.js';
export type { OnlineSettings } from '../../features/online/lobby/settings.js';

addLanguagePack('ru', { online: ru.online });
addLanguagePack('zh', { online: zh.online });

offerExtension(<G extends GameTypes>(element: Extensible<G>) => {
  const game = onlineGame<G>(element.definition.rules.id);
  return game && new Lobby(element, game);
});
