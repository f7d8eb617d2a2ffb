/** The answers that an exercise has unless its author types others. */
import { cellName } from '../../../games/core/cell-names.js';
import { cellAt } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { FREE, linesThrough, readBoard } from '../../../games/lines/board.js';
import { distancesFrom } from '../../../games/lines/path.js';
import type { LinesOptions } from '../../../games/lines/types.js';
import { diagramOn, type Diagram } from '../../features/diagrams/index.js';
import type { Embed } from '../site-page/index.js';
import { read } from './reading.js';

export const RIGHT_ANSWERS: Record<string, (diagram: Diagram<GameTypes>) => string[]> = {
  'sea-battle': hottestCells,
  'lines-board': clearingMoves,
};

export function rightAnswers({ tag, values }: Embed): string {
  const diagram = diagramOn(read({ tag, values: { ...values, heat: 'on' } }).page);
  return diagram?.grid.length ? RIGHT_ANSWERS[tag](diagram).join(', ') : '';
}

/** In whole percent, as the heat map shows them: a reader cannot tell finer differences. */
function hottestCells({ heat = [] }: Diagram<GameTypes>): string[] {
  const cells = heat.flatMap((row, y) =>
    row.map((chance, x) => ({ x, y, percent: Math.round(chance * 100) })),
  );
  const most = Math.max(1, ...cells.map(({ percent }) => percent));
  return cells.filter(({ percent }) => percent === most).map((cell) => cellName(cell));
}

function clearingMoves({ grid, options }: Diagram<GameTypes>): string[] {
  const { columns, cells } = readBoard(grid);
  const { line } = options as LinesOptions;
  const nameOf = (index: number): string => cellName(cellAt(index, columns));
  return cells.flatMap((color, from) => {
    if (color === FREE) return [];
    const clears = (to: number): boolean =>
      linesThrough({ columns, cells: cells.with(from, FREE).with(to, color) }, [to], line).length >
      0;
    return distancesFrom(grid, cellAt(from, columns)).flatMap((steps, to) =>
      steps > 0 && clears(to) ? `${nameOf(from)}-${nameOf(to)}` : [],
    );
  });
}
