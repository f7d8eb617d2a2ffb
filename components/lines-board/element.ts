import type { LinesOptions, LinesTypes } from '../../games/lines/types.js';
import { GameElement } from '../element/game-element.js';
import type { AssignmentProperties } from '../features/assignment/index.js';
import type { DiagramProperties } from '../features/diagrams/index.js';
import type { ModeProperties } from '../features/modes/index.js';
import type { ReplayProperties } from '../features/replay/index.js';
import { definition } from './definition.js';
import type { BoardView } from './view.js';

export interface LinesBoard
  extends LinesOptions, AssignmentProperties, DiagramProperties, ModeProperties, ReplayProperties {}

/**
 * Lines: move balls into lines of one colour before the board fills up.
 *
 * @tag lines-board
 * @csspart toolbar - The title and the buttons.
 * @csspart status - The line above the board that says what to do.
 * @csspart board - The field.
 * @csspart cell - Each tile, in row order.
 * @csspart score - The score, under the field on the left.
 * @cssprop --recess-tile - The colour of the tiles.
 */
export class LinesBoard extends GameElement<LinesTypes> {
  static {
    this.describe(definition);
  }

  /** Takes back the last move and marks the game as assisted; `false` if that cannot be done. */
  undo(): boolean {
    return (this.caughtUpView() as BoardView).selection.undo();
  }
}
