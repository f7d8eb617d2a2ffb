export type { GameEventMap } from './shared/events.js';
