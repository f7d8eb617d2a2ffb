import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { STAGE_MAKER } from '../site-page/index.js';
import { MazePainter } from './maze-painter.js';
import { StageMaker } from './stage-maker.js';

addLanguagePack('ru', { painter: ru.painter, stageMaker: ru.stageMaker });
addLanguagePack('zh', { painter: zh.painter, stageMaker: zh.stageMaker });

register('maze-painter', MazePainter);
register(STAGE_MAKER.tag, StageMaker);
