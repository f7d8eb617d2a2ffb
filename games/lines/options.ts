import { badGrid, badOption } from '../core/errors.js';
import { cellAt, type Grid } from '../core/grid.js';
import type { Configurable } from '../core/options.js';
import type { GridKind } from '../core/read-grid.js';
import { MOST_STEPS } from '../core/record.js';
import { FREE, linesThrough, readBoard } from './board.js';
import type { LinesOptions } from './types.js';

const SIDE = { min: 5, max: 20 };

export const BOARD_GRID: GridKind = {
  cells: '.123456789',
  legend: '"." for a free cell, or 1 to 9 for a ball of that colour',
  ...SIDE,
};

export const configuration: Configurable<LinesOptions> = {
  options: {
    preset: { type: 'choice', values: ['standard', 'classic', 'easy'], default: 'standard' },
    columns: { type: 'whole', ...SIDE, default: 10 },
    rows: { type: 'whole', ...SIDE, default: 10 },
    colors: { type: 'whole', min: 2, max: 9, default: 5 },
    line: { type: 'whole', min: 3, max: SIDE.max, default: 5 },
    spawn: { type: 'whole', min: 0, max: 9, default: 3 },
    opening: { type: 'whole', min: 1, max: SIDE.max * SIDE.max - 1, default: 3 },
    preview: { type: 'choice', values: ['board', 'colors', 'off'], default: 'board' },
    scoring: { type: 'choice', values: ['balls', 'classic'], default: 'balls' },
    board: { type: 'grid', ...BOARD_GRID, default: null },
    moves: { type: 'whole', min: 0, max: MOST_STEPS, default: 0 },
  },

  presets: {
    standard: {},
    classic: { columns: 9, rows: 9, colors: 7, opening: 5, scoring: 'classic' },
    easy: { line: 4 },
  },

  settle(options, given): LinesOptions {
    const { board, line, opening } = options;
    const columns = board?.[0].length ?? options.columns;
    const rows = board?.length ?? options.rows;
    const side = Math.min(columns, rows);
    if (line > side) throw badOption('line', line, `from 3 to ${side}, the board's shorter side`);
    if (!board) {
      if (opening < columns * rows) return options;
      throw badOption('opening', opening, `from 1 to ${columns * rows - 1}, to leave a free cell`);
    }
    const colors = given.colors ?? Math.max(options.colors, ...readBoard(board).cells);
    checkBoard(board, colors, line);
    return { ...options, columns, rows, colors };
  },
};

/** Whether it is a given board to be emptied, on which no new ball lands. */
export function isPuzzle({ board, spawn }: LinesOptions): boolean {
  return !!board && spawn === 0;
}

function checkBoard(grid: Grid, colors: number, line: number): void {
  const board = readBoard(grid);
  if (!board.cells.includes(FREE) || board.cells.every((color) => color === FREE)) {
    throw badOption('board', grid.join('/'), 'a grid with a ball and a free cell');
  }
  board.cells.forEach((color, cell) => {
    const { x, y } = cellAt(cell, board.columns);
    if (color > colors) throw badGrid('board', x, y, `this is ${color}, but colors is ${colors}`);
    if (color !== FREE && linesThrough(board, [cell], line).length > 0) {
      throw badGrid('board', x, y, `a line of ${line} is already finished here`);
    }
  });
}
