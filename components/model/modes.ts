/** From a game's modes to their setups. */
import type { GameTypes } from '../../games/core/rules.js';
import type { Mode } from './definition.js';
import type { Setup } from './setup.js';

/** In place of a mode's name: the start screen. */
export const MENU = 'menu';

/** `people` is the number that the player has chosen, and `entry` a place among the mode's entries. */
export function setupOf<G extends GameTypes>(
  { name, options = {}, level = 'normal', players, entries }: Mode<G>,
  people = 1,
  entry = 0,
): Setup {
  const setup = {
    options,
    level,
    players: players === 'chosen' ? people : (players ?? 1),
    mode: name,
  };
  return entries ? { ...setup, options: entries[entry], entry } : setup;
}

/** As in "Crossings · Puzzle 3". An entry is stored by its place in the mode, and counted in its group. */
export function entryName(
  { groups }: Pick<Mode, 'groups'>,
  entry: number,
  text: (key: string, slots?: { n: number }) => string,
): string {
  const group = groups?.[entry];
  const name = text('entry', { n: placeInGroup(groups, entry) + 1 });
  return group ? `${text(`group.${group}`)} · ${name}` : name;
}

export function placeInGroup(groups: Mode['groups'], entry: number): number {
  return groups?.slice(0, entry).filter((group) => group === groups[entry]).length ?? entry;
}
