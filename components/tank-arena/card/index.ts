import { RUN } from '../../../games/tanks/run.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/texts/catalog.js';
import type { Card } from '../../ui/card.js';
import { medals } from '../medals.js';
import { catalog } from '../texts.js';
import { picture } from './picture.js';

addLanguagePack('ru', { shared: ru.shared, tankArena: ru.tankArena });
addLanguagePack('zh', { shared: zh.shared, tankArena: zh.tankArena });

export const card: Card = {
  catalog,
  modes: ['campaign', 'arena', 'duel', 'online'],
  medals,
  collection: { mode: 'campaign', size: RUN.length },
  colors: { ground: '#ffc933', text: '#1f2740' },
  picture,
};
