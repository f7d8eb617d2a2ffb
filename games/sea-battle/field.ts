/** What answers do to the public marks of one field. */
import { isInside } from '../core/grid.js';
import type { Cell } from '../core/grid.js';
import { covers, misfit, shipCells, shipsLeft, surroundings, totalDecks } from './ships.js';
import type { FleetRules } from './ships.js';
import type { Answer, Field } from './types.js';

/** The field after an answer, and the cells that it has shown to be water round a wreck. */
export function markAnswer(
  { size, touching }: FleetRules,
  field: Field,
  cell: Cell,
  answer: Answer,
): { field: Field; water: Cell[] } {
  const marks = [...field.marks];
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

/** False if no fleet could give that answer, as far as counting and the nearest marks show. */
export function isPossible(rules: FleetRules, field: Field, cell: Cell, answer: Answer): boolean {
  const { size, touching } = rules;
  const isHit = (at: Cell): boolean =>
    isInside(at, size, size) && field.marks[at.y * size + at.x] === 'x';

  if (answer.result === 'sunk') {
    const { ship } = answer;
    if (misfit(rules, field.sunk, ship) || !covers(ship, cell)) return false;
    if (shipCells(ship).filter(isHit).length < ship.length - 1) return false;
    if (!touching && surroundings(ship, size).some(isHit)) return false;
  } else if (answer.result === 'hit' && !touching) {
    const around = surroundings({ ...cell, length: 1, vertical: false }, size);
    if (around.some((at) => isHit(at) && at.x !== cell.x && at.y !== cell.y)) return false;
  }

  // Each ship afloat has an unhit deck, and each unhit deck an unknown cell: so a game must end.
  const { marks, afloat } = markAnswer(rules, field, cell, answer).field;
  const unhit = totalDecks(afloat) - countMarks(marks, 'x');
  return unhit >= afloat.length && unhit <= countMarks(marks, '.');
}

export function countMarks(marks: string, mark: string): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) count++;
  return count;
}
