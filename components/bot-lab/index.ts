import '../index.js';
import { register } from '../shared/game-element.js';
import { BotLab } from './element.js';

register('bot-lab', BotLab);

export { BotLab };

declare global {
  interface HTMLElementTagNameMap {
    'bot-lab': BotLab;
  }
}
