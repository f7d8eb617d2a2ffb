/** The package's public types. They must not reach the lobby's libraries, which it does not install. */
export type { Transport } from '../lobby/network/transport.js';
export type { OnlineSettings } from '../lobby/settings.js';
