/** A real game registers its tag in `index.ts`, and has its translations in `components/languages/`. */
import { GameElement } from '../../../components/element/game-element.js';
import { register } from '../../../components/platform/register.js';
import { addLanguagePack } from '../../../components/platform/texts/catalog.js';
import { definition } from './definition.js';
import { rules, type RaceTypes } from './rules.js';

const ru = {
  title: 'Гонка',
  finish: 'Цель',
  points: {
    one: '{count} очко',
    few: '{count} очка',
    many: '{count} очков',
    other: '{count} очка',
  },
};
const zh = { title: '竞赛', finish: '目标', points: '{count} 分' };

/** This comment goes into `custom-elements.json`. */
export class RaceGame extends GameElement<RaceTypes> {
  static {
    this.describe(definition);
  }
}

addLanguagePack('ru', { race: ru });
addLanguagePack('zh', { race: zh });
register(rules.id, RaceGame);
