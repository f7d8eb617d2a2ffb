import { register } from '../shared/game-element.js';
import { SeaBattle } from './element.js';

register('sea-battle', SeaBattle);

export { SeaBattle };

declare global {
  interface HTMLElementTagNameMap {
    'sea-battle': SeaBattle;
  }
}
