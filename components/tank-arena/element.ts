import type { CSSResultGroup } from 'lit';
import type { TanksOptions, TanksTypes } from '../../games/tanks/types.js';
import { tankArenaStyles } from '../../styles/tank-arena/arena.js';
import { tankScreenStyles } from '../../styles/tank-arena/screens.js';
import { tankTouchStyles } from '../../styles/tank-arena/touch.js';
import { GameElement } from '../element/game-element.js';
import { definition } from './definition.js';
import { diagramArt } from './diagram-art.js';
import { clickWithSecondFinger } from './input/second-finger.js';
import { ArenaView } from './view.js';

export interface TankArena extends TanksOptions {}

/**
 * A tank game: an open arena, a campaign in mazes, or a duel.
 *
 * @tag tank-arena
 * @csspart toolbar - The title and the buttons above the game.
 * @csspart status - The strip with the score, enemies, lives, stage and time.
 * @csspart score - The score, inside the status. In a duel, the lives of each side.
 * @csspart board - The field, with the title and pause screens.
 * @cssprop --recess-max-width - The most that the game takes of the page's width.
 */
export class TankArena extends GameElement<TanksTypes> {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    tankArenaStyles,
    tankScreenStyles,
    tankTouchStyles,
  ];

  static {
    this.describe(definition);
  }

  constructor() {
    super((context) => new ArenaView(context), diagramArt);
    clickWithSecondFinger(this);
  }
}
