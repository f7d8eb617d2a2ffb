/** For the online script, and for each game's part in it. */
export { offerOnline, type Guest } from '../handshake.js';
export type { OnlineGame } from './games.js';
export { Lobby } from './lobby.js';
export { count, hex } from './network/packet.js';
export type { Channel, Fault, RemoteSession } from './remote-session.js';
