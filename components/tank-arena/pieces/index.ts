/** How the pieces look, for the tools that draw them outside a game. */
export { diagramArt } from '../diagram-art.js';
export { PLAYER_COLORS } from '../picture/piece-art.js';
export { drawReplayField } from './replay-field.js';
