/** A grid as people type it, with errors that say how to put it right. */
import { badGrid, GameError, quote } from './errors.js';
import type { Grid } from './grid.js';

export interface GridKind {
  /** The allowed characters, in capitals. */
  cells: string;
  /** What they stand for, for whoever has typed another. */
  legend?: string;
  /** What may be typed in place of a grid, in lower case. It is then the option's value. */
  word?: string;
  /** Of each side. */
  min: number;
  max: number;
}

/** Rows end at a `/` or a line break. Spaces and empty rows are dropped. */
export function readGrid(name: string, kind: GridKind, text: string): Grid {
  const typed = text.split(/[/\r\n]/).filter((row) => row.trim());
  const grid = typed.map((row) => row.replace(/\s/g, ''));
  checkCharacters(name, kind, grid);
  checkRows(name, grid, typed);
  checkSize(name, kind, grid);
  return grid;
}

function checkCharacters(name: string, { cells, legend }: GridKind, grid: Grid): void {
  grid.forEach(([...row], y) => {
    const x = row.findIndex((cell) => !cells.includes(cell));
    if (x < 0) return;
    const allowed = legend ?? `one of ${[...cells].join(' ')}`;
    throw badGrid(name, x, y, `${quote(row[x])} is not allowed. Use ${allowed}`);
  });
}

/** The commonest length is taken to be the right one, since the slip may be in the first row. */
function checkRows(name: string, grid: Grid, typed: string[]): void {
  const counts = new Map<number, number>();
  for (const { length } of grid) counts.set(length, (counts.get(length) ?? 0) + 1);
  if (counts.size < 2) return;
  const [[width]] = [...counts].sort(([, a], [, b]) => b - a);
  const y = grid.findIndex(({ length }) => length !== width);
  const model = grid.findIndex(({ length }) => length === width);
  const { length } = grid[y];
  const remedy = length < width ? `Add ${width - length}` : `Remove ${length - width}`;
  const hasGaps = [y, model].some((row) => /\s/.test(typed[row].trim()));
  const advice = hasGaps ? '. A space is not a cell: write "." for an empty one' : '';
  const fault = `this row has ${counted(length, 'cell')}, but row ${model + 1} has ${width}. ${remedy}, to make all rows the same length${advice}`;
  throw badGrid(name, Math.min(length, width), y, fault);
}

function checkSize(name: string, { min, max }: GridKind, grid: Grid): void {
  const [columns, rows] = [grid[0]?.length ?? 0, grid.length];
  const remedies = (sides: number, noun: string): string[] => {
    if (sides < min) return [`add ${counted(min - sides, noun)}`];
    return sides > max ? [`remove ${counted(sides - max, noun)}`] : [];
  };
  const changes = [...remedies(columns, 'column'), ...remedies(rows, 'row')];
  if (changes.length === 0) return;
  const remedy = rows === 1 ? 'put "/" or a line break between the rows' : changes.join(' and ');
  const size = `${counted(columns, 'column')} and ${counted(rows, 'row')}`;
  const message = `${name} has ${size}, but needs ${min} to ${max} of each: ${remedy}.`;
  throw new GameError('bad-option', message, name);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
