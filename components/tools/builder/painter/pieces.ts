/** What each game's grid is painted with. */
import { diagramArt as linesArt } from '../../../lines-board/pieces/index.js';
import { diagramArt as seaBattleArt } from '../../../sea-battle/pieces/index.js';
import { diagramArt as tanksArt } from '../../../tank-arena/pieces/index.js';
import type { Pieces } from '../../painter/index.js';

export const PIECES: Record<string, Pieces> = {
  'lines-board': { characters: '123456789.', art: linesArt },
  'sea-battle': { characters: 'ox#-S.', isSquare: true, art: seaBattleArt },
  'tank-arena': { characters: '#@~%_B12E.', unique: 'B12', art: tanksArt },
};
