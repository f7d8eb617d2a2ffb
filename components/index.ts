export type { GameEventMap } from './element/index.js';
export { LinesBoard } from './lines-board/index.js';
export { SeaBattle } from './sea-battle/index.js';
export { TankArena } from './tank-arena/index.js';
