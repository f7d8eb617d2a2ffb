import { mazePainterStyles } from '../../../styles/tools/stage-maker/maze-painter.js';
import { diagramArt } from '../../tank-arena/pieces/index.js';
import { GridPainter, type Pieces } from '../painter/index.js';
import { STAGE_MAKER } from '../site-page/index.js';

/** The painter for players: the maze always fits, and the tiles of a stage for one are all its brushes. */
export class MazePainter extends GridPainter {
  static override styles = [GridPainter.styles, mazePainterStyles];
  override game = STAGE_MAKER.game;
  override pieces: Pieces = { characters: '#@~%_.E1B', unique: 'B1', art: diagramArt };

  protected override get brushes(): string[] {
    return [...this.pieces.characters];
  }
}
