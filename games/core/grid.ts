/** From 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** Row strings, so `grid[y][x]` reads a cell. */
export type Grid = string[];

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

/** A clean copy of anything that has whole `x` and `y`. It may lie off the field. */
export function asCell(value: unknown): Cell | undefined {
  const { x, y } = Object(value);
  // Adding 0 turns -0 into 0.
  return Number.isInteger(x) && Number.isInteger(y) ? { x: x + 0, y: y + 0 } : undefined;
}

export function isInside({ x, y }: Cell, columns: number, rows: number): boolean {
  return x >= 0 && y >= 0 && x < columns && y < rows;
}

/** The cell at an index in row order. */
export function cellAt(index: number, columns: number): Cell {
  return { x: index % columns, y: Math.floor(index / columns) };
}

/** Cuts cells in row order into rows. */
export function toGrid(cells: string, columns: number): Grid {
  const grid: Grid = [];
  for (let start = 0; start < cells.length; start += columns) {
    grid.push(cells.slice(start, start + columns));
  }
  return grid;
}

/** A cell in a record: its column and row as one base-36 digit each. */
export function writeCell({ x, y }: Cell): string {
  return x.toString(36) + y.toString(36);
}

export function readCell(text: string, at = 0): Cell {
  return { x: parseInt(text[at], 36), y: parseInt(text[at + 1], 36) };
}
