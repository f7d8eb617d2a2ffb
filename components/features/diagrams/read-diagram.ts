/** From a page's `diagram`, `marks`, `answer` and `heat` to what is drawn. */
import { GameError } from '../../../games/core/errors.js';
import type { Grid } from '../../../games/core/grid.js';
import { readOption } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Diagrams, Guess } from '../../model/definition.js';
import { attempt, type PageError } from '../../platform/errors.js';
import { itemsOf, readMark, type Item, type Layout, type Mark } from '../../ui/marks/marks.js';

const SHORTEST_SIDE = 2;

export interface Diagram<G extends GameTypes = GameTypes> {
  /** Empty if the page gave none that is good. */
  readonly grid: Grid;
  readonly layout: Layout;
  /** As the page gave them, over their preset. They need not fit the grid. */
  readonly options: G['options'];
  readonly marks: readonly Mark[];
  /** Any of these makes it an exercise. */
  readonly answers: readonly Guess[];
  readonly heat: number[][] | undefined;
}

export interface DiagramSource {
  readonly diagram: string | true;
  readonly marks: string | undefined;
  readonly answer: string | undefined;
  readonly heat?: unknown;
}

/** Leaves out whatever is bad, and adds its fault to `errors`. */
export function readDiagram<G extends GameTypes>(
  diagrams: Diagrams<G>,
  source: DiagramSource,
  options: G['options'],
  letters: string | undefined,
  errors: PageError[],
): Diagram<G> {
  const grid = attempt(errors, () => readGrid(diagrams, source.diagram));
  const layout = { columns: grid?.[0].length ?? 0, rows: grid?.length ?? 0, letters };
  if (!grid) return { grid: [], layout, options, marks: [], answers: [], heat: undefined };
  return {
    grid,
    layout,
    options,
    marks: readList('marks', source.marks, errors, (item) => readMark(item, layout)),
    answers: readList('answer', source.answer, errors, (item) =>
      readAnswer(diagrams, item, grid, layout),
    ),
    heat: source.heat ? attempt(errors, () => diagrams.heat?.(grid, options)) : undefined,
  };
}

/** The good items of a list. The first bad one is told, since one slip may spoil all that follow. */
export function readList<Value>(
  name: string,
  list: string | undefined,
  errors: PageError[],
  read: (item: Item) => Value,
): Value[] {
  const faults: PageError[] = [];
  const items = attempt(faults, () => itemsOf(name, list ?? '')) ?? [];
  const values = items.flatMap((item) => attempt(faults, () => read(item)) ?? []);
  errors.push(...faults.slice(0, 1));
  return values;
}

function readGrid<G extends GameTypes>(diagrams: Diagrams<G>, text: string | true): Grid {
  if (text === true) {
    const message =
      'diagram has no grid: give it one, as diagram="…/…" or in a <pre> inside the tag.';
    throw new GameError('bad-option', message, 'diagram');
  }
  if (/^\W*a\s*b\s*c/i.test(text)) {
    throw new GameError(
      'bad-option',
      'diagram, row 1: leave the letters and numbers out. They are drawn for you.',
      'diagram',
    );
  }
  const { cells, longestSide, retype = String, settle } = diagrams;
  const kind = { type: 'grid', cells, min: SHORTEST_SIDE, max: longestSide } as const;
  const grid = readOption('diagram', kind, retype(text)) as Grid;
  return settle?.(grid) ?? grid;
}

function readAnswer<G extends GameTypes>(
  { exercise }: Diagrams<G>,
  item: Item,
  grid: Grid,
  layout: Layout,
): Guess {
  if (!exercise) throw item.fault('only a board game’s diagram can be an exercise');
  const { shape, from, to } = readMark(item, layout);
  const isMove = exercise.answer === 'move';
  if (shape !== (isMove ? 'arrow' : 'ring')) {
    throw item.fault(`it must be ${isMove ? 'a move such as E4-D1' : 'a cell such as E5'}`);
  }
  const guess = isMove ? { from, to } : { to };
  const refusal = exercise.refuse(grid, guess);
  if (refusal) throw item.fault(refusal.forAuthor);
  return guess;
}
