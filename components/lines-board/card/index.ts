import { dailyCatalog } from '../../features/daily/index.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import { Texts } from '../../platform/texts/texts.js';
import type { Card } from '../../ui/card.js';
import { catalog } from '../texts.js';
import { picture } from './picture.js';

addLanguagePack('ru', { shared: ru.shared, linesBoard: ru.linesBoard });
addLanguagePack('zh', { shared: zh.shared, linesBoard: zh.linesBoard });

export const card: Card = {
  texts: new Texts(catalog, dailyCatalog),
  modes: ['classic', 'daily', 'puzzles'],
  colors: { ground: '#d42336', text: '#fff' },
  picture,
};
