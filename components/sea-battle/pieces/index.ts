/** How the pieces look, for the tools that draw them outside a game. */
export { diagramArt } from '../diagram-art.js';
export { trimSquares } from './squares.js';
