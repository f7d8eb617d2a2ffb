import type { WindowWeights } from './shortlist.js';

/**
 * Fitted by .config/generators/lines-tune-windows.js. `easy` and `normal` play by these too, so a change
 * to them is a new revision of every level.
 */
export const WINDOW_WEIGHTS: WindowWeights = {
  filled: [4, 4, 8, 30, 113, 401],
  blocked: 35,
  joining: 10,
};
