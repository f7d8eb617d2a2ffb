/** Painting a game's grid, with undo: for the embed builder and the stage maker. */
export { Edits } from './edits.js';
export { GridPainter } from './grid-painter.js';
export { shapeBetween, toggleMark, type Drawn } from './marking.js';
export { paintingOf, resized, uncropped } from './painting.js';
export type { Pieces } from './pieces.js';
export { renderUndoButtons, undoByKey } from './undo-controls.js';
