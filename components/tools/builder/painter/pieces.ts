/** What each game's grid is painted with. */
import type { GameTypes } from '../../../../games/core/rules.js';
import type { DiagramArt } from '../../../features/diagrams/index.js';
import { diagramArt as linesArt } from '../../../lines-board/pieces/index.js';
import { diagramArt as seaBattleArt } from '../../../sea-battle/pieces/index.js';
import { diagramArt as tanksArt } from '../../../tank-arena/pieces/index.js';

export interface Pieces {
  /** In the order of the brushes. */
  readonly characters: string;
  /** Those of which a grid has one, so that painting one moves it. */
  readonly unique?: string;
  readonly isSquare?: boolean;
  readonly art: DiagramArt<GameTypes>;
}

export const EMPTY = '.';

export const PIECES: Record<string, Pieces> = {
  'lines-board': { characters: '123456789.', art: linesArt },
  'sea-battle': { characters: 'ox#-S.', isSquare: true, art: seaBattleArt },
  'tank-arena': { characters: '#@~%_B12E.', unique: 'B12', art: tanksArt },
};
