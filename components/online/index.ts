/** Lets `<sea-battle>` and `<tank-arena>` be played with a friend in another browser. */
import type { GameTypes } from '../../games/core/rules.js';
import { offerExtension } from '../shared/extension.js';
import type { Table } from '../shared/table.js';
import { onlineGame } from './games.js';
import { Lobby } from './lobby.js';

export type { Transport } from './network/transport.js';
export type { OnlineSettings } from './settings.js';

offerExtension(<G extends GameTypes>(table: Table<G, string>) => {
  const game = onlineGame<G>(table.definition.rules.id);
  return game && new Lobby(table, game);
});
