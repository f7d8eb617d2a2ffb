// Small games and arbitrary rules for the Sea Battle tests.
import { expect } from 'chai';
import { resolveOptions } from '../../../games/core/options.ts';
import { seaBattle } from '../../../games/index.ts';
import { pack } from '../../../games/sea-battle/packing.ts';
import { rules } from '../../../games/sea-battle/rules.ts';
import { fc } from '../../support/property.js';

export const across = (x, y, length) => ({ x, y, length, vertical: false });
export const down = (x, y, length) => ({ x, y, length, vertical: true });
export const resolved = (options = {}) => resolveOptions(rules, options);

/**
 *     SSS..
 *     .....
 *     S...S
 *     S....
 *     .....
 */
export const SMALL_FLEET = [across(0, 0, 3), down(0, 2, 2), across(4, 2, 1)];
export const SMALL = { size: 5, fleet: [3, 2, 1] };

/** A match in which both players have placed the same fleet. */
export function placed(options = {}, fleet = SMALL_FLEET) {
  const match = seaBattle.start({ ...SMALL, ...options });
  for (const player of [0, 1]) {
    expect(match.play({ fleet })).to.eql({ ok: true, events: [{ type: 'placed', player }] });
  }
  return match;
}

/** Plays shots written as "xy xy", and gives the last one's event. */
export function fire(match, shots) {
  const played = shots.split(' ').map(([x, y]) => match.play({ x: Number(x), y: Number(y) }));
  expect(played.filter(({ ok }) => !ok)).to.eql([]);
  return played.at(-1).events[0];
}

/** Lets bots play to the end, and calls `watch` with the match and each move before it is made. */
export function playOut(options, level, seed, watch = () => {}) {
  const match = seaBattle.start(options);
  const bot = seaBattle.bot(level, seed);
  while (!match.outcome) {
    const move = bot(match.view());
    watch(match, move);
    const played = match.play(move);
    if (!played.ok) expect.fail(`${JSON.stringify(move)} was refused: ${played.reason}`);
  }
  return match;
}

export const anySeed = fc.nat();
export const anyLevel = fc.constantFrom('easy', 'normal', 'expert');
export const anyOptions = fc
  .record({
    size: fc.integer({ min: 5, max: 7 }),
    fleet: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 8 }),
    touching: fc.boolean(),
    shots: fc.constantFrom('again', 'single', 'salvo'),
  })
  .filter((options) => pack({ ...options, fleet: options.fleet.toSorted((a, b) => b - a) }))
  .map((options) => ({ ...options }));
