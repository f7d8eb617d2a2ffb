import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { ResultChecker } from './result-checker.js';

addLanguagePack('ru', { checker: ru.checker });
addLanguagePack('zh', { checker: zh.checker });

register('result-checker', ResultChecker);
