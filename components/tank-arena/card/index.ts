import { dailyCatalog } from '../../features/daily/index.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import { Texts } from '../../platform/texts/texts.js';
import type { Card } from '../../ui/card.js';
import { catalog } from '../texts.js';
import { picture } from './picture.js';

addLanguagePack('ru', { shared: ru.shared, tankArena: ru.tankArena });
addLanguagePack('zh', { shared: zh.shared, tankArena: zh.tankArena });

export const card: Card = {
  texts: new Texts(catalog, dailyCatalog),
  modes: ['campaign', 'arena', 'duel', 'daily'],
  colors: { ground: '#ffc933', text: '#1f2740' },
  picture,
};
