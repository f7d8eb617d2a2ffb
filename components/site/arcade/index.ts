import { register } from '../../platform/index.js';
import { GameArcade } from './game-arcade.js';
import { GamePicture } from './game-picture.js';

register('game-picture', GamePicture);
register('game-arcade', GameArcade);
