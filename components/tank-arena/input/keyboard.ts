import type { Context } from '../texts.js';
import { COMMANDS, type Controls } from './controls.js';

/** Physical keys, the same in every layout: the first person's `COMMANDS`, then the second's. */
export const DEFAULT_KEYS: readonly string[] =
  'ArrowUp ArrowRight ArrowDown ArrowLeft Space KeyW KeyD KeyS KeyA KeyF'.split(' ');
export const ARROWS = '↑→↓←';

/** Keys that leave, start, pause or belong to the browser. */
const RESERVED = /^(Tab|Escape|(Numpad)?Enter|(Control|Alt|Meta).*|F\d+|)$/;

/** Whose each set of keys is. Online, the friend has a keyboard of their own. */
export function keyOwners({ session, local }: Context): number[] {
  const people = [...session.people.keys()];
  return local ? people : people.flatMap((person) => [person, person]);
}

/** Passes a key's press on if its set has an owner, and says whether it did. */
export function pressKey(
  controls: Controls,
  keys: readonly string[],
  owners: readonly number[],
  code: string,
): boolean {
  const index = keys.indexOf(code);
  const person: number | undefined = owners[Math.floor(index / COMMANDS.length)];
  if (person === undefined) return false;
  controls.hold(code, person, COMMANDS[index % COMMANDS.length]);
  return true;
}

/** The keys with one replaced, unless the new one is reserved. One already in use swaps places. */
export function rebind(keys: readonly string[], index: number, code: string): string[] | undefined {
  if (RESERVED.test(code)) return undefined;
  return keys.map((old, at) => (at === index ? code : old === code ? keys[index] : old));
}

/** As a US keyboard labels it. */
export function keyName(code: string, t: Context['t']): string {
  if (code === 'Space') return t('space');
  if (code === 'ShiftLeft') return t('leftShift');
  if (code === 'ShiftRight') return t('rightShift');
  return ARROWS[DEFAULT_KEYS.indexOf(code)] ?? code.replace(/^(Key|Digit)/, '');
}
