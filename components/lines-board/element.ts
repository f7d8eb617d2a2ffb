import type { CSSResultGroup } from 'lit';
import type { LinesOptions, LinesTypes } from '../../games/lines/types.js';
import { linesBallStyles } from '../../styles/lines-board/balls.js';
import { linesBoardStyles } from '../../styles/lines-board/board.js';
import { GameElement } from '../element/game-element.js';
import { definition } from './definition.js';
import { diagramArt } from './diagram-art.js';
import { BoardView } from './view.js';

export interface LinesBoard extends LinesOptions {}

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
  static override styles: CSSResultGroup = [GameElement.styles, linesBoardStyles, linesBallStyles];
  readonly #view: BoardView;

  static {
    this.describe(definition);
  }

  constructor() {
    let view!: BoardView;
    super((context) => (view = new BoardView(context)), diagramArt);
    this.#view = view;
  }

  /** Takes back the last move and marks the game as assisted; `false` if that cannot be done. */
  undo(): boolean {
    this.catchUp();
    return this.#view.selection.undo();
  }
}
