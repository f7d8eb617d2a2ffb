import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { GradePage } from './grade-page.js';

addLanguagePack('ru', { grading: ru.grading, botLab: ru.botLab });
addLanguagePack('zh', { grading: zh.grading, botLab: zh.botLab });

register('grade-page', GradePage);
