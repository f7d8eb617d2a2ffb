/** Playing with a friend in another browser. A game holds only the entrance: see `lobby/`. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { Feature } from '../../element/feature.js';
import { Entrance, type ForTwo } from './entrance.js';
import { catalog } from './texts.js';

export { offerOnlineLoader } from './handshake.js';
export { catalog as onlineCatalog } from './texts.js';

export function online<G extends GameTypes, View>(forTwo: ForTwo<G, View> = {}): Feature<G, View> {
  return { name: 'online', catalog, join: (context) => new Entrance(context, forTwo) };
}
