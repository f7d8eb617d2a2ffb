import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, publish, register } from '../../platform/index.js';
import { BotLab } from './element.js';
import { JAVASCRIPT } from './protocol/index.js';
import { workerScript } from './worker.js';

addLanguagePack('ru', { botLab: ru.botLab });
addLanguagePack('zh', { botLab: zh.botLab });

register('bot-lab', BotLab);
publish(JAVASCRIPT, workerScript);

export { BotLab };

declare global {
  interface HTMLElementTagNameMap {
    'bot-lab': BotLab;
  }
}
