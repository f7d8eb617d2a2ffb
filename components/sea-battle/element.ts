import type { SeaBattleOptions, SeaBattleTypes } from '../../games/sea-battle/types.js';
import { GameElement } from '../element/game-element.js';
import type { AssignmentProperties } from '../features/assignment/index.js';
import type { DiagramProperties } from '../features/diagrams/index.js';
import type { ModeProperties } from '../features/modes/index.js';
import type { ReplayProperties } from '../features/replay/index.js';
import { definition } from './definition.js';

export interface SeaBattle
  extends
    SeaBattleOptions,
    AssignmentProperties,
    DiagramProperties,
    ModeProperties,
    ReplayProperties {
  /** Shows where the opponent's ships probably are. */
  heat: boolean;
  /** A replay shows only what this player knew. */
  side: 'both' | 'first' | 'second';
}

/**
 * Sea Battle against the computer, or for two people at one device.
 *
 * @tag sea-battle
 * @csspart toolbar - The title and the buttons.
 * @csspart status - Whose turn it is, and what has just happened.
 * @csspart score - The number of shots fired at the opponent's field.
 * @csspart board - Each of the two fields.
 * @csspart own - The field of the person at the screen.
 * @csspart target - The opponent's field.
 * @csspart cell - Each cell of a field, in row order.
 * @cssprop --recess-sea - The paper that the fields are drawn on.
 * @cssprop --recess-ship - The ink of ships, misses and lettering.
 * @cssprop --recess-hit - The ink of hits and wrecks.
 */
export class SeaBattle extends GameElement<SeaBattleTypes> {
  static {
    this.describe(definition);
  }
}
