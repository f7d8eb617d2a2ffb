import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { register } from '../../platform/register.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import { GridPainter } from './painter/grid-painter.js';
import { EmbedBuilder } from './embed-builder.js';

addLanguagePack('ru', { builder: ru.builder });
addLanguagePack('zh', { builder: zh.builder });

register('grid-painter', GridPainter);
register('embed-builder', EmbedBuilder);
