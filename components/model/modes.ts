/** From a game's modes to their setups. */
import type { GameTypes } from '../../games/core/rules.js';
import type { Definition, Mode } from './definition.js';
import type { Setup } from './setup.js';

/** The value of `mode` that opens the start screen. */
export const MENU = 'menu';

/** `people` is the number chosen on the start screen, and `entry` a place in the collection. */
export function setupOf<G extends GameTypes>(
  { collection }: Definition<G>,
  { name, options = {}, level = 'normal', players }: Mode<G>,
  people = 1,
  entry = 0,
): Setup {
  const setup = {
    options,
    level,
    players: players === 'chosen' ? people : (players ?? 1),
    mode: name,
  };
  return collection?.mode === name
    ? { ...setup, options: collection.entries[entry], entry }
    : setup;
}

export function modeNamed<G extends GameTypes>(
  { modes }: Definition<G>,
  wanted: unknown,
): Mode<G> | undefined {
  return modes.find(({ name }) => name === wanted);
}

/** Another entry of the collection, for the same people. */
export function entrySetup<G extends GameTypes>(
  definition: Definition<G>,
  people: number,
  entry: number,
): Setup | undefined {
  const mode = modeNamed(definition, definition.collection?.mode);
  return mode && definition.collection?.entries[entry] && setupOf(definition, mode, people, entry);
}
