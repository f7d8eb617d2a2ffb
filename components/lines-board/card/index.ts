import { PUZZLES } from '../../../games/lines/puzzles/collection.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import type { Card } from '../../ui/card.js';
import { medals } from '../medals.js';
import { catalog } from '../texts.js';
import { picture } from './picture.js';

addLanguagePack('ru', { shared: ru.shared, linesBoard: ru.linesBoard });
addLanguagePack('zh', { shared: zh.shared, linesBoard: zh.linesBoard });

export const card: Card = {
  catalog,
  modes: ['classic', 'relaxed', 'puzzles'],
  medals,
  collection: { mode: 'puzzles', size: PUZZLES.length },
  colors: { ground: '#d42336', text: '#fff' },
  picture,
};
