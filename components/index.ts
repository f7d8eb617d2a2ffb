export type { GameEventMap } from './platform/events.js';
export { LinesBoard } from './lines-board/index.js';
export { SeaBattle } from './sea-battle/index.js';
export { TankArena } from './tank-arena/index.js';
