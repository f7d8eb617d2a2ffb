import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { TeachPage } from './teach-page.js';

addLanguagePack('ru', { teach: ru.teach });
addLanguagePack('zh', { teach: zh.teach });

register('teach-page', TeachPage);
