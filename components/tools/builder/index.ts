import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, register } from '../../platform/index.js';
import { GridPainter } from '../painter/index.js';
import { EmbedBuilder } from './embed-builder.js';

addLanguagePack('ru', { builder: ru.builder, painter: ru.painter });
addLanguagePack('zh', { builder: zh.builder, painter: zh.painter });

register('grid-painter', GridPainter);
register('embed-builder', EmbedBuilder);
