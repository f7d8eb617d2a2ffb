/** What answers do to the public marks of one field. */
import type { Cell } from '../core/grid.js';
import {
  covers,
  misfit,
  shipCells,
  shipsLeft,
  surroundings,
  totalDecks,
  type FleetRules,
} from './ships.js';
import type { Answer, Field } from './types.js';

/** The field after an answer, and the cells that it has shown to be water round a wreck. */
export function markAnswer(
  { size, touching }: FleetRules,
  field: Field,
  cell: Cell,
  answer: Answer,
): { field: Field; water: Cell[] } {
  const marks = field.marks.split('');
  const wrecks = answer.result === 'sunk' ? [{ ...answer.ship }] : [];
  const water = (touching ? [] : wrecks)
    .flatMap((ship) => surroundings(ship, size))
    .filter(({ x, y }) => marks[y * size + x] === '.');
  marks[cell.y * size + cell.x] = answer.result === 'miss' ? 'o' : 'x';
  for (const { x, y } of wrecks.flatMap(shipCells)) marks[y * size + x] = '#';
  for (const { x, y } of water) marks[y * size + x] = '-';
  const afloat = shipsLeft(field.afloat, wrecks);
  return { field: { marks: marks.join(''), afloat, sunk: [...field.sunk, ...wrecks] }, water };
}

/** Whether an answer agrees with the fleet and with the marks next to its cell. */
export function fitsMarks(rules: FleetRules, field: Field, cell: Cell, answer: Answer): boolean {
  const { size, touching } = rules;
  const isHit = ({ x, y }: Cell): boolean => field.marks[y * size + x] === 'x';
  if (answer.result === 'sunk') {
    const { ship } = answer;
    return (
      !misfit(rules, field.sunk, ship) &&
      covers(ship, cell) &&
      shipCells(ship).filter(isHit).length === ship.length - 1 &&
      (touching || !surroundings(ship, size).some(isHit))
    );
  }
  if (answer.result === 'miss' || touching) return true;
  const around = surroundings({ ...cell, length: 1, vertical: false }, size);
  return !around.some((other) => isHit(other) && other.x !== cell.x && other.y !== cell.y);
}

/** Whether each ship afloat has an unhit deck, and each such deck a cell: then a game must end. */
export function addsUp({ marks, afloat }: Field): boolean {
  const unhit = totalDecks(afloat) - countMarks(marks, 'x');
  return unhit >= afloat.length && unhit <= countMarks(marks, '.');
}

export function countMarks(marks: string, mark: string): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) count++;
  return count;
}
