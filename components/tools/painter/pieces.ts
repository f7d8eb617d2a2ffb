import type { GameTypes } from '../../../games/core/rules.js';
import type { DiagramArt } from '../../features/diagrams/index.js';

/** What a game's grid is painted with. */
export interface Pieces {
  /** In the order of the brushes. */
  readonly characters: string;
  /** Those of which a grid has one, so that painting one moves it. */
  readonly unique?: string;
  readonly isSquare?: boolean;
  readonly art: DiagramArt<GameTypes>;
}

export const EMPTY = '.';
