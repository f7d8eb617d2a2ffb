import { badGrid } from '../../games/core/errors.js';
import { heatOfPosition } from '../../games/sea-battle/position.js';
import { LARGEST_SIZE } from '../../games/sea-battle/rules.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import { exercises, type Diagrams } from '../features/diagrams/index.js';
import type { Translate } from '../platform/texts/texts.js';
import { diagramArt } from './diagram-art.js';

/** What a Russian keyboard, or an editor that prettifies, gives for a field's characters. */
const LOOK_ALIKES = [
  [/[х×✕]/giu, 'x'],
  [/[о0]/giu, 'o'],
  [/[\p{Pd}−]/gu, '-'],
] as const;

export const letters = (t: Translate<'columns'>): string => t('columns');

export const positions: Diagrams<SeaBattleTypes> = {
  cells: '.O-X#S',
  longestSide: LARGEST_SIZE,
  retype: (text) =>
    LOOK_ALIKES.reduce((typed, [others, plain]) => typed.replace(others, plain), text),
  settle(grid) {
    const [columns, rows] = [grid[0].length, grid.length];
    if (columns === rows)
      return grid.map((row) => row.replace(/[OX]/g, (mark) => mark.toLowerCase()));
    const fault = `a field is square, but this has ${rows} rows of ${columns} cells`;
    throw badGrid('diagram', columns < rows ? 0 : rows, columns < rows ? columns : 0, fault);
  },
  letters,
  art: diagramArt,
  heat: heatOfPosition,
  exercise: exercises({
    answer: 'cell',
    refuse: (grid, { to }) =>
      '.S'.includes(grid[to.y][to.x])
        ? undefined
        : { key: 'exercise.open', forAuthor: 'that cell is already open' },
  }),
};
