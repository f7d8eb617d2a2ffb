/**
 * A game may print other letters over its columns in some language. A draft names cells by Latin
 * ones, and shows them in the board's, so a change of language moves no mark and no answer.
 */
import { columnName } from '../../../games/core/cell-names.js';
import { diagramsOf } from '../../features/diagrams/index.js';
import { gameText } from '../site-page/index.js';
import { definitionOf } from './reading.js';

type Fields = Readonly<Record<string, string | undefined>>;

const LIST_OF_CELLS = /^(answer|marks(-\d+)?)$/;
/** A label, which is kept as it was typed, or else a cell's letter. */
const LABEL_OR_LETTER = /[(（][^)）]*|[=＝][^\s,;(（]*|(?<!\p{L})(\p{L})(?= ?\d)/gu;

/** `undefined` for a game whose letters are Latin in every language. */
export function lettersOf(game: string, language: string): string | undefined {
  return diagramsOf(definitionOf(game))?.letters?.((key) => gameText(game, language, key));
}

export function inLatin<Given extends Fields>(values: Given, letters = ''): Given {
  return respelled(values, [...letters], latinFor(letters));
}

export function inLetters<Given extends Fields>(values: Given, letters = ''): Given {
  return respelled(values, latinFor(letters), [...letters]);
}

function latinFor(letters: string): string[] {
  return [...letters].map((_, column) => columnName(column));
}

function respelled<Given extends Fields>(values: Given, from: string[], to: string[]): Given {
  if (`${from}` === `${to}`) return values;
  const respell = (whole: string, letter = ''): string =>
    to[from.indexOf(letter.toUpperCase())] ?? whole;
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    LIST_OF_CELLS.test(name) ? value?.replace(LABEL_OR_LETTER, respell) : value,
  ]);
  return Object.fromEntries(entries);
}
