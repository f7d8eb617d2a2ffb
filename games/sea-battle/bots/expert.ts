/** The expert's choice of a shot. The likeliest cell is not always the best one. */
import { cellAt } from '../../core/grid.js';
import type { Cell } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import type { SeaBattleView } from '../types.js';
import { believe } from './belief.js';
import { cellsMarked, chartOf } from './chart.js';

/** Cells within this share of the best are as good, and varying among them hides the pattern. */
const WHIM = 0.02;
/** Divided by the square of its spacing: what a cell gains by lying on the lattice. */
const LATTICE_BONUS = 2;
/** How much of that bonus holds while a ship is being finished. */
const WHILE_FINISHING = 0.3;

export function expertShot(view: SeaBattleView, random: Random): Cell {
  const chart = chartOf(view);
  const { size } = chart.rules;
  const { wounded, hidden, beside } = believe(chart);
  const unknown = cellsMarked(chart, '.');
  const finishing = unknown.some((cell) => wounded[cell] > 0);
  const singles = chart.afloat.filter((length) => length === 1).length;
  const spacing = Math.min(...chart.afloat);
  const possible = unknown.filter((cell) => hidden[cell] > 0);
  const isOnLattice = sparsestLattice(possible, spacing, size);
  const bonus = (LATTICE_BONUS / (spacing * spacing)) * (finishing ? WHILE_FINISHING : 1);

  // A miss beside a ship is wasted, as its sinking would have marked the cell. A miss in open
  // water costs only 1 / (singles + 1) of that: the hunt for single decks would come there anyway.
  const worth = (cell: number): number =>
    (finishing ? wounded[cell] : hidden[cell] / (1 + singles * beside[cell])) *
    (1 + (isOnLattice(cell) ? bonus : 0)) *
    (1 + WHIM * random.fraction());
  const worths = unknown.map(worth);
  return cellAt(unknown[Math.max(0, worths.indexOf(Math.max(...worths)))], size);
}

/**
 * No ship of `spacing` decks or more fits between every `spacing`th diagonal. Of the ways to draw
 * those diagonals, this takes the one with the fewest cells still to shoot.
 */
function sparsestLattice(
  cells: number[],
  spacing: number,
  size: number,
): (cell: number) => boolean {
  const latticesOf = (cell: number): number[] => {
    const { x, y } = cellAt(cell, size);
    return [(x + y) % spacing, spacing + ((x + size - y) % spacing)];
  };
  const counts: number[] = new Array(2 * spacing).fill(0);
  for (const cell of cells) for (const lattice of latticesOf(cell)) counts[lattice]++;
  const sparsest = counts.indexOf(Math.min(...counts));
  return (cell) => latticesOf(cell).includes(sparsest);
}
