import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { ClassRoom } from './class-room.js';

addLanguagePack('ru', { classroom: ru.classroom, botLab: ru.botLab });
addLanguagePack('zh', { classroom: zh.classroom, botLab: zh.botLab });

register('class-room', ClassRoom);
