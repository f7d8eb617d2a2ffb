/** The games and the modes that the block offers, read from the games' definitions. */
import { GAMES } from '../../games.js';
import { setupOf } from '../../model/index.js';
import { kebabCase, Texts } from '../../platform/index.js';
import { SUBJECTS } from '../bot-lab/engine/index.js';
import { shortcodeOf } from '../common/index.js';
import { LAB, siteCatalog, type Values } from '../site-page/index.js';
import { catalog } from './texts.js';

/** As WordPress's lists take it. */
export interface Choice {
  readonly label: string;
  readonly value: string;
}

const ownTexts = new Texts(catalog, siteCatalog);

/** The game's text, if the tag is a game's and has it, or else the block's or the site's. */
export function textOf(key: string, language: string, tag = ''): string {
  const gameTexts = GAMES.get(tag)?.texts;
  const texts = gameTexts?.has(key) ? gameTexts : ownTexts;
  return texts.translate(texts.languagesFor(language), key);
}

export function titleOf(tag: string, language: string): string {
  return textOf(tag === LAB ? 'page.lab' : 'title', language, tag);
}

/** Each one's value is its shortcode. The first shows a board at once. A lab's modes are the games. */
export function modesOf(tag: string, language: string): Choice[] {
  const choice = (label: string, values: Values): Choice => ({
    label,
    value: shortcodeOf({ tag, values }),
  });
  const game = GAMES.get(tag);
  if (!game)
    return SUBJECTS.map(({ name, rules }) => choice(titleOf(rules.id, language), { game: name }));
  const { mode: attribute } = game.attributes;
  const named: readonly unknown[] = attribute?.type === 'choice' ? attribute.values : [];
  const labelOf = (name: unknown): string => textOf(`mode.${name}`, language, tag);
  const bySetup = game.modes
    .filter(({ name }) => !named.includes(name))
    .map((mode) => {
      const { options, level, players } = setupOf(mode);
      const values = { ...options, ...(mode.level && { level }), ...(players > 1 && { players }) };
      const texts = Object.entries(values).map(([name, value]) => [kebabCase(name), `${value}`]);
      return choice(labelOf(mode.name), Object.fromEntries(texts));
    });
  return [...bySetup, ...named.map((name) => choice(labelOf(name), { mode: `${name}` }))];
}
