import type { Cell, Grid } from '../../games/core/grid.js';
import { BOARD_GRID } from '../../games/lines/options.js';
import { shortestPath } from '../../games/lines/path.js';
import type { LinesTypes } from '../../games/lines/types.js';
import { exercises, type Diagrams } from '../features/diagrams/index.js';
import { diagramArt } from './diagram-art.js';

const hasBall = (grid: Grid, { x, y }: Cell): boolean => grid[y][x] !== '.';

export const positions: Diagrams<LinesTypes> = {
  cells: BOARD_GRID.cells,
  longestSide: BOARD_GRID.max,
  art: diagramArt,
  exercise: exercises({
    answer: 'move',
    canMove: hasBall,
    refuse(grid, { from, to }) {
      if (!from || !hasBall(grid, from))
        return { key: 'no-ball', forAuthor: 'its first cell has no ball' };
      if (hasBall(grid, to)) return { key: 'aim', forAuthor: 'its second cell is not free' };
      return shortestPath(grid, from, to)
        ? undefined
        : { key: 'no-path', forAuthor: 'no free path leads there' };
    },
  }),
};
