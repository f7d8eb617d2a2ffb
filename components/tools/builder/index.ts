import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { EmbedBuilder } from './embed-builder.js';
import { GridPainter } from './painter/grid-painter.js';

addLanguagePack('ru', { builder: ru.builder });
addLanguagePack('zh', { builder: zh.builder });

register('grid-painter', GridPainter);
register('embed-builder', EmbedBuilder);
