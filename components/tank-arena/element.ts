// This order keeps the presenter's templates beside the shared ones, which compresses better.
import type { CSSResultGroup } from 'lit';
import type { TanksOptions, TanksTypes } from '../../games/tanks/types.js';
import { tankArenaStyles } from '../../styles/tank-arena.js';
import { GameElement } from '../shared/game-element.js';
import { TankPresenter } from './presenter.js';
import { definition } from './definition.js';

export interface TankArena extends TanksOptions {}

/**
 * A tank game: an open arena, a campaign in mazes, or a duel.
 *
 * @tag tank-arena
 * @csspart toolbar - The title and the buttons above the game.
 * @csspart status - The strip with the score, enemies, lives, stage and time.
 * @csspart score - The score, inside the status.
 * @csspart board - The field, with the title and pause screens.
 * @cssprop --recess-max-width - The most that the game takes of the page's width.
 */
export class TankArena extends GameElement<TanksTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, tankArenaStyles];

  static {
    this.describe(definition);
  }

  constructor() {
    super((table) => new TankPresenter(table));
  }
}
