import * as ru from '../languages/ru.js';
import * as zh from '../languages/zh.js';
import { register } from '../platform/register.js';
import { addLanguagePack } from '../platform/texts/catalog.js';
import { LinesBoard } from './element.js';

addLanguagePack('ru', { shared: ru.shared, linesBoard: ru.linesBoard });
addLanguagePack('zh', { shared: zh.shared, linesBoard: zh.linesBoard });

register('lines-board', LinesBoard);

export { LinesBoard };

declare global {
  interface HTMLElementTagNameMap {
    'lines-board': LinesBoard;
  }
}
