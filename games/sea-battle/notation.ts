/** Moves from programs and records. A shot is its cell; a ship adds its length and `h` or `v`. */
import { asCell, readCell, writeCell } from '../core/grid.js';
import type { SeaBattleMove, Ship } from './types.js';

export const MOST_SHIPS = 20;

/** A clean copy of anything shaped like a ship. It may lie off the field. */
function asShip(value: unknown): Ship | undefined {
  const { length, vertical = false } = Object(value);
  const cell = asCell(value);
  const whole = cell && Number.isInteger(length) && typeof vertical === 'boolean';
  return whole ? { ...cell, length, vertical } : undefined;
}

export function asMove(value: unknown): SeaBattleMove | undefined {
  const { fleet } = Object(value);
  if (fleet === undefined) return asCell(value);
  if (!Array.isArray(fleet) || fleet.length > MOST_SHIPS) return undefined;
  const ships = Array.from(fleet, asShip);
  return ships.every((ship) => ship !== undefined) ? { fleet: ships } : undefined;
}

export function write(move: SeaBattleMove): string {
  if (!('fleet' in move)) return writeCell(move);
  return move.fleet
    .map((ship) => writeCell(ship) + ship.length.toString(36) + (ship.vertical ? 'v' : 'h'))
    .join('');
}

export function read(token: string): unknown {
  if (token.length === 2) return readCell(token);
  if (token.length > 4 * MOST_SHIPS || !/^(...[hv])+$/.test(token)) return undefined;
  const fleet = token.match(/..../g)?.map((text) => ({
    ...readCell(text),
    length: parseInt(text[2], 36),
    vertical: text[3] === 'v',
  }));
  return { fleet };
}
