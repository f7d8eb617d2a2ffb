import { TankArena } from './element.js';
import { register } from '../shared/game-element.js';

register('tank-arena', TankArena);

export { TankArena };

declare global {
  interface HTMLElementTagNameMap {
    'tank-arena': TankArena;
  }
}
