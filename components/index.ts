export type { GameEventMap } from './element/events.js';
export { LinesBoard } from './lines-board/index.js';
export { SeaBattle } from './sea-battle/index.js';
export { TankArena } from './tank-arena/index.js';
