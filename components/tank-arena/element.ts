import type { TanksOptions, TanksTypes } from '../../games/tanks/types.js';
import { GameElement } from '../element/game-element.js';
import type { AssignmentProperties } from '../features/assignment/index.js';
import type { DiagramProperties } from '../features/diagrams/index.js';
import type { ModeProperties } from '../features/modes/index.js';
import type { ReplayProperties } from '../features/replay/index.js';
import { definition } from './definition.js';
import { clickWithSecondFinger } from './input/second-finger.js';

export interface TankArena
  extends TanksOptions, AssignmentProperties, DiagramProperties, ModeProperties, ReplayProperties {}

/**
 * A tank game: an open arena, waves, a campaign in mazes with or without bosses, or a duel.
 *
 * @tag tank-arena
 * @csspart toolbar - The title and the buttons above the game.
 * @csspart status - The strip with the score, enemies, lives, stage and time.
 * @csspart score - The score, inside the status. In a duel, the lives of each side.
 * @csspart board - The field, with the title and pause screens.
 * @cssprop --recess-max-width - The most that the game takes of the page's width.
 */
export class TankArena extends GameElement<TanksTypes> {
  static {
    this.describe(definition);
  }

  constructor() {
    super();
    clickWithSecondFinger(this);
  }
}
