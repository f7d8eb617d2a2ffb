/** What the tools and the site use of this layer. */
export { frameStyles } from '../../styles/element/frame.js';
export type { GameEventMap } from './events.js';
export type { ElementDefinition } from './feature.js';
export { GameElement } from './game-element.js';
export { readPage } from './read-page.js';
export { COMMON_CATALOGS, type ElementKey } from './texts.js';
