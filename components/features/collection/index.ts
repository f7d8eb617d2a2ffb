/** Numbered games that earn stars, such as puzzles. A game may build another kind from the parts. */
export { awardsOf, type Entries } from './awards.js';
export { collectionOf } from './base.js';
export { openEntries } from './dialog.js';
export { collection } from './separate.js';
export { renderStars } from './stars.js';
