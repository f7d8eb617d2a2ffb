// What the build offers, and a release therefore promises: its names, and the rules of its games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../dist/modules/components/games.js';
import { parseRecord } from '../../dist/modules/games/core/record.js';
import { replay } from '../../dist/modules/games/index.js';
import { ROOT } from './pages.js';

const KINDS = ['attributes', 'members', 'events', 'cssParts', 'cssProperties'];
const IMPORTS = ['recess-games', 'recess-games/games', 'recess-games/bot-lab'];

/** As `{ 'sea-battle events': ['game-start', …], … }`. */
export async function publicNames() {
  const lists = {};
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'dist/custom-elements.json')));
  for (const { declarations } of modules) {
    const [element] = declarations;
    for (const kind of KINDS)
      lists[`${element.tagName} ${kind}`] = element[kind]?.map(({ name }) => name) ?? [];
    lists[`${element.tagName} values`] = element.attributes.flatMap(({ name, type }) =>
      [...type.text.matchAll(/'(.+?)'/g)].map(([, value]) => `${name}=${value}`),
    );
  }
  for (const path of IMPORTS) {
    lists[`${path} exports`] = Object.entries(await import(path)).flatMap(([name, value]) => [
      name,
      ...(typeof value === 'object' ? Object.keys(value).map((key) => `${name}.${key}`) : []),
    ]);
  }
  return lists;
}

/** The values of an option that each need a golden record. A number or a grid needs only one. */
export const casesOf = ({ type, values }) => (type === 'switch' ? [false, true] : values);

/** What a golden record pins, as `lines-board preview=off` or `sea-battle expert 3`. */
export function pinnedBy({ record, madeBy }) {
  const tag = parseRecord(record).game;
  const { rules: options } = replay(record).view();
  const ofOptions = Object.entries(GAMES.get(tag).rules.options).flatMap(([name, option]) => {
    const value = options[name];
    if (!casesOf(option)) return `${value}` === `${option.default}` ? [] : [name];
    const isDeparture = option.added && value !== option.default;
    return [`${name}=${value}`, ...(isDeparture ? [`${options.preset} ${name}=${value}`] : [])];
  });
  const ofBots = madeBy.levels.map((level) => `${level} ${madeBy.revision}`);
  return [...ofOptions, ...ofBots].map((what) => `${tag} ${what}`);
}

/** The options and their values that none of these golden records pins. */
export function unpinnedOptions(golden) {
  const pinned = new Set(golden.flatMap(pinnedBy));
  return [...GAMES]
    .flatMap(([tag, { rules }]) =>
      Object.entries(rules.options).flatMap(
        ([name, option]) =>
          casesOf(option)?.map((value) => `${tag} ${name}=${value}`) ?? `${tag} ${name}`,
      ),
    )
    .filter((what) => !pinned.has(what));
}
