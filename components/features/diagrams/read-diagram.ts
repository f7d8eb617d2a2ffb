/** From a page's `diagram`, `marks`, `answer` and `heat` to what is drawn. */
import { attempt, GameError } from '../../../games/core/errors.js';
import type { Grid } from '../../../games/core/grid.js';
import { layOverPreset, readOption } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Tag } from '../../element/feature.js';
import { readList, readMark } from '../../ui/marks/marks.js';
import type { Diagram, Words } from './diagram.js';
import type { Diagrams } from './given.js';

export const SHORTEST_SIDE = 2;

interface Source extends Words {
  readonly diagram: string | true;
  readonly marks: string | undefined;
  readonly answer: string | undefined;
  readonly heat?: unknown;
}

/** Leaves out whatever is bad, and adds its fault to the tag's errors. */
export function readDiagram<G extends GameTypes>(
  diagrams: Diagrams<G>,
  { definition, settings, options: chosen, text, errors }: Tag<G>,
): Diagram<G> {
  const source = settings as unknown as Source;
  const { options } = layOverPreset(definition.rules, chosen);
  const letters = diagrams.letters?.(text);
  const grid = attempt(errors, () => readGrid(diagrams, source.diagram));
  const layout = { columns: grid?.[0].length ?? 0, rows: grid?.length ?? 0, letters };
  const base = { layout, options, words: source };
  if (!grid) return { ...base, grid: [], marks: [], answers: [], heat: undefined };
  return {
    ...base,
    grid,
    marks: readList('marks', source.marks, errors, (item) => readMark(item, layout)),
    answers: readList('answer', source.answer, errors, (item) => {
      if (diagrams.exercise) return diagrams.exercise.readAnswers(item, { ...base, grid });
      throw item.fault('only a board game’s diagram can be an exercise');
    }).flat(),
    heat: source.heat ? attempt(errors, () => diagrams.heat?.(grid, options)) : undefined,
  };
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
