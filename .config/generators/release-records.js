// A release's golden records: one of each preset, and whatever else no earlier record pins.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { GAMES } from '../../dist/modules/components/games.js';
import { defineGame } from '../../dist/modules/games/core/match.js';
import { LEVELS } from '../../dist/modules/games/core/rules.js';
import { GameError } from '../../dist/modules/games/index.js';
import { fixture, FIXTURES } from '../../test/support/fixtures.js';
import { endingOf } from '../../test/support/golden.js';
import { casesOf, pinnedBy, unpinnedOptions } from '../../test/support/promised.js';

/** A good bot would play on for long, and every browser's tests make its moves again. */
const LIMITS = { moves: 40, ticks: 3600 };

function* trialsOf({ options }) {
  const presets = options.preset.values;
  for (const preset of presets) yield { given: { preset }, level: 'normal', isKept: true };
  for (const level of LEVELS) yield { given: {}, level };
  for (const [name, option] of Object.entries(options)) {
    const values = casesOf(option) ?? (option.type === 'whole' ? [option.default + 1] : []);
    for (const preset of option.added ? presets : [options.preset.default])
      for (const value of values) yield { given: { preset, [name]: value }, level: 'normal' };
  }
}

/** `undefined` if the options do not go together. */
function play({ rules, bots }, { given, level }, seed) {
  const game = defineGame(rules, bots);
  const limits = Object.entries(LIMITS).filter(([name]) => name in rules.options);
  let match;
  try {
    match = game.start({ ...given, ...Object.fromEntries(limits), seed });
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
  const players = [];
  while (!match.outcome) match.play((players[match.turn] ??= game.bot(level, seed))(match.view()));
  const departures = Object.entries(given).map((entry) => entry.join('='));
  return {
    name: [rules.id, ...departures, `by ${level} in ${seed}`].join(' '),
    madeBy: { levels: players.map(() => level), revision: bots.revisions[level] },
    record: match.record,
    ending: endingOf(match),
  };
}

export function newRecords(release) {
  const earlier = readdirSync(FIXTURES)
    .filter((name) => name.startsWith('records'))
    .flatMap(fixture);
  const pinned = new Set(earlier.flatMap(pinnedBy));
  const added = [];
  for (const definition of GAMES.values()) {
    for (const trial of trialsOf(definition.rules)) {
      const golden = play(definition, trial, release);
      const pins = golden ? pinnedBy(golden) : [];
      if (!trial.isKept && pins.every((what) => pinned.has(what))) continue;
      for (const what of pins) pinned.add(what);
      added.push(golden);
    }
  }
  assert.deepEqual(unpinnedOptions([...earlier, ...added]), [], 'Give these a trial in trialsOf.');
  return added;
}
