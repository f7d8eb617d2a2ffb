import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import type { Card } from '../../ui/card.js';
import { medals } from '../medals.js';
import { catalog } from '../texts.js';
import { picture } from './picture.js';

addLanguagePack('ru', { shared: ru.shared, seaBattle: ru.seaBattle });
addLanguagePack('zh', { shared: zh.shared, seaBattle: zh.seaBattle });

export const card: Card = {
  catalog,
  modes: ['normal', 'two-players', 'online'],
  medals,
  picture,
};
