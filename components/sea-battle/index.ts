import * as ru from '../languages/ru.js';
import * as zh from '../languages/zh.js';
import { register } from '../platform/register.js';
import { addLanguagePack } from '../platform/texts/catalog.js';
import { SeaBattle } from './element.js';

addLanguagePack('ru', { shared: ru.shared, seaBattle: ru.seaBattle });
addLanguagePack('zh', { shared: zh.shared, seaBattle: zh.seaBattle });

register('sea-battle', SeaBattle);

export { SeaBattle };

declare global {
  interface HTMLElementTagNameMap {
    'sea-battle': SeaBattle;
  }
}
