// Shared by the program that makes a release's fixtures and the tests that open them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose, ROOT } from './pages.js';
import { show } from './players.js';

export const FIXTURES = join(ROOT, 'test/fixtures');

export const fixture = (name) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));

export const recordOf = (game) => game.evaluate(({ record }) => record);

/** Of each node that matches, inside a page or an element. */
export const textsIn = (holder, selector) =>
  holder.$$eval(selector, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

export async function openFromMenu(game, label) {
  await show(game);
  for (const step of ['Menu', label]) await choose(game, step);
}

/** As `A1 C2 …`, in the player's own field. */
export async function shipCellsOf(game) {
  const cells = await game.$$eval('>>> [part~=own] [part=cell]', (all) =>
    all.map(({ ariaLabel }) => ariaLabel),
  );
  return cells.flatMap((label) => /^\w+(?=,.*ship)/i.exec(label) ?? []).join(' ');
}

/** Runs in the page, before its scripts: the clock goes on from this local date and time. */
export function startClockAt(moment) {
  const { now } = Date;
  const shift = Date.parse(moment) - now();
  Date.now = () => now() + shift;
}
