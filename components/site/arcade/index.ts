import { arcadeStyles } from '../../../styles/site/arcade.js';
import { todayStyles } from '../../../styles/site/today.js';
import { register } from '../../platform/index.js';
import { GameArcade } from './game-arcade.js';
import { GamePicture } from './game-picture.js';

// They come with this script, so that a game in an iframe does not fetch them.
document.adoptedStyleSheets.push(
  ...[arcadeStyles, todayStyles].map(({ styleSheet }) => styleSheet as CSSStyleSheet),
);

register('game-picture', GamePicture);
register('game-arcade', GameArcade);
