import * as ru from '../languages/ru.js';
import * as zh from '../languages/zh.js';
import { register } from '../platform/register.js';
import { addLanguagePack } from '../platform/texts/catalog.js';
import { TankArena } from './element.js';

addLanguagePack('ru', { shared: ru.shared, tankArena: ru.tankArena });
addLanguagePack('zh', { shared: zh.shared, tankArena: zh.tankArena });

register('tank-arena', TankArena);

export { TankArena };

declare global {
  interface HTMLElementTagNameMap {
    'tank-arena': TankArena;
  }
}
