import { register } from '../../platform/index.js';
import { GamePage } from './game-page.js';

register('game-page', GamePage);
