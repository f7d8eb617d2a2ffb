/** The shape of ships, and where the rules let them lie. */
import { cellAt, isInside, type Cell } from '../core/grid.js';
import type { SeaBattleOptions, Ship } from './types.js';

export type FleetRules = Pick<SeaBattleOptions, 'size' | 'fleet' | 'touching'>;

export interface Misfit {
  reason: 'no-such-ship' | 'off-field' | 'overlap' | 'touching';
  /** The ship's own cells that are at fault; none if its length is. */
  cells: Cell[];
}

export function shipCells({ x, y, length, vertical }: Ship): Cell[] {
  const cells: Cell[] = [];
  for (let deck = 0; deck < length; deck++) {
    cells.push(vertical ? { x, y: y + deck } : { x: x + deck, y });
  }
  return cells;
}

/** Whether a cell is on a ship, or within `margin` cells of it. */
export function covers(ship: Ship, { x, y }: Cell, margin = 0): boolean {
  const [columns, rows] = ship.vertical ? [1, ship.length] : [ship.length, 1];
  const offset = { x: x - ship.x + margin, y: y - ship.y + margin };
  return isInside(offset, columns + 2 * margin, rows + 2 * margin);
}

/** The cells of the field under a ship and touching it, corners included, as indices in row order. */
export function footprint(ship: Ship, size: number): { decks: number[]; around: number[] } {
  const decks: number[] = [];
  const around: number[] = [];
  const right = ship.x + (ship.vertical ? 1 : ship.length);
  const below = ship.y + (ship.vertical ? ship.length : 1);
  for (let y = Math.max(0, ship.y - 1); y <= below && y < size; y++) {
    for (let x = Math.max(0, ship.x - 1); x <= right && x < size; x++) {
      const isDeck = x >= ship.x && x < right && y >= ship.y && y < below;
      (isDeck ? decks : around).push(y * size + x);
    }
  }
  return { decks, around };
}

/** The cells of the field that touch a ship. */
export function surroundings(ship: Ship, size: number): Cell[] {
  return footprint(ship, size).around.map((index) => cellAt(index, size));
}

export function totalDecks(lengths: readonly number[]): number {
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** Whether a ship lies along an edge of the field. */
export function isOnRim({ x, y, vertical }: Ship, size: number): boolean {
  return (vertical ? x : y) % (size - 1) === 0;
}

/** The lengths that remain when those ships are taken from a fleet. */
export function shipsLeft(fleet: readonly number[], taken: readonly Ship[]): number[] {
  const left = [...fleet];
  for (const { length } of taken) if (left.includes(length)) left.splice(left.indexOf(length), 1);
  return left;
}

/** Why a ship cannot join those already placed, if it cannot. */
export function misfit(rules: FleetRules, placed: readonly Ship[], ship: Ship): Misfit | undefined {
  if (!shipsLeft(rules.fleet, placed).includes(ship.length)) {
    return { reason: 'no-such-ship', cells: [] };
  }
  const decks = shipCells(ship);
  const fault = (reason: Misfit['reason'], test: (cell: Cell) => boolean): Misfit | undefined =>
    decks.some(test) ? { reason, cells: decks.filter(test) } : undefined;
  return (
    fault('off-field', (cell) => !isInside(cell, rules.size, rules.size)) ??
    fault('overlap', (cell) => placed.some((other) => covers(other, cell))) ??
    fault('touching', (cell) => !rules.touching && placed.some((other) => covers(other, cell, 1)))
  );
}

/** Why a whole fleet is illegal, if it is. */
export function fleetFault(
  rules: FleetRules,
  fleet: readonly Ship[],
): Misfit['reason'] | 'incomplete-fleet' | undefined {
  for (const [index, ship] of fleet.entries()) {
    const fault = misfit(rules, fleet.slice(0, index), ship);
    if (fault) return fault.reason;
  }
  return fleet.length < rules.fleet.length ? 'incomplete-fleet' : undefined;
}
