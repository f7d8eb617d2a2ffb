/** What the page shows. Each example is an embed, so its markup and its link to the builder match it. */
import type { Cell } from '../../../games/core/grid.js';
import type { SeaBattleView } from '../../../games/sea-battle/types.js';
import type { Translate } from '../../platform/index.js';
import { attributesOf, type Embed } from '../../tools/site-page/index.js';
import type { Key } from './texts.js';

export function exercise(t: Translate<Key>): Embed {
  const words = { caption: t('blog.caption'), right: t('blog.right') };
  const values = { diagram: '11.1./..2../.3.23/3..2./.1.2.', line: '4', answer: 'line', ...words };
  return { tag: 'lines-board', values };
}

export const ASSIGNMENT: Embed = {
  tag: 'sea-battle',
  values: { solo: 'on', size: '6', fleet: '3 2', seed: '7', goal: '20', hints: 'off' },
};

export const BOT_GAME: Embed = {
  tag: 'sea-battle',
  values: { solo: 'on', size: '5', fleet: '3 2', toolbar: 'off' },
};

/** As it is shown. A test holds it to the same moves as `bot`, whose own text the build shortens. */
export const BOT_CODE = `function bot({ target }) {
  const y = target.findIndex((row) => row.includes('.'));
  return { x: target[y].indexOf('.'), y };
}`;

export function bot({ target }: SeaBattleView): Cell {
  const y = target.findIndex((row) => row.includes('.'));
  return { x: target[y].indexOf('.'), y };
}

export function markupOf(embed: Embed): string {
  const attributes = attributesOf(embed).map(([name, value]) => `${name}="${value}"`);
  return `<${embed.tag} ${attributes.join(' ')}></${embed.tag}>`;
}
