/** The answers that an exercise has unless its author types others. */
import { cellName } from '../../../games/core/cell-names.js';
import { diagramOn, type Diagram, type Guess } from '../../features/diagrams/index.js';
import { without, type Embed, type Values } from '../site-page/index.js';
import { read } from './reading.js';

/** What to ask of a game's diagram, and where the answers then are. */
export const RIGHT_ANSWERS: Record<
  string,
  { ask: Values; find(diagram: Diagram): readonly Guess[] }
> = {
  'sea-battle': { ask: { heat: 'on' }, find: hottestCells },
  'lines-board': { ask: { answer: 'line' }, find: ({ answers }) => answers },
};

/** A dense board has thousands, which the word that asks for them says better. */
const MOST_LISTED = 30;
/** The heat map is an estimate, and no reader can tell 43% from 44%. */
const NEARLY = 0.95;

export function rightAnswers(embed: Embed): string {
  const { names, word } = foundIn(embed);
  return word && names.length > MOST_LISTED ? word : names.join(', ');
}

/** How its answers stand to those that would be filled in. */
export function compareAnswers(embed: Embed): 'same' | 'fewer' | 'other' {
  const found = new Set(foundIn(embed).names);
  const { page, errors } = read(embed);
  const diagram = diagramOn(page);
  const given = new Set(diagram?.answers.map((guess) => nameOf(guess, diagram)));
  if ([...given].some((name) => !found.has(name))) return 'other';
  return given.size === found.size && errors.length === 0 ? 'same' : 'fewer';
}

function foundIn(embed: Embed): { names: string[]; word: string | undefined } {
  const { ask, find } = RIGHT_ANSWERS[embed.tag];
  const { tag, values } = without(embed, 'answer', 'marks');
  const diagram = diagramOn(read({ tag, values: { ...values, ...ask } }).page);
  const names = diagram ? find(diagram).map((guess) => nameOf(guess, diagram)) : [];
  return { names, word: ask.answer };
}

function nameOf({ from, to }: Guess, { layout }: Diagram): string {
  return (from ? [from, to] : [to]).map((cell) => cellName(cell, layout.letters)).join('-');
}

function hottestCells({ heat = [] }: Diagram): Guess[] {
  const cells = heat.flatMap((row, y) => row.map((chance, x) => ({ to: { x, y }, chance })));
  const most = Math.max(...cells.map(({ chance }) => chance));
  return cells.filter(({ chance }) => chance > NEARLY * most);
}
