/** Reads the lists that an author types: `marks`, and the `answer` of an exercise. */
import { cellName, readCellName } from '../../../games/core/cell-names.js';
import { attempt, badOption, GameError, quote } from '../../../games/core/errors.js';
import { isInside, sameCell, type Cell } from '../../../games/core/grid.js';
import { tidy } from '../../../games/core/text.js';
import type { PageError } from '../../platform/errors.js';

const COLORS = ['red', 'green', 'blue', 'yellow'] as const;
const LONGEST_LIST = 10_000;
const DASHES = /[\p{Pd}−]+>?|→/gu;

export interface Mark {
  readonly shape: 'ring' | 'arrow' | 'box';
  /** The same cell for a ring; for a box, its top left and bottom right. */
  readonly from: Cell;
  readonly to: Cell;
  readonly label: string;
  readonly color: (typeof COLORS)[number];
}

/** The board that a list's cells are on. */
export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** Those over its columns, if they are not Latin. */
  readonly letters?: string | undefined;
}

/** One item of a list, which can say what is wrong with itself. */
export interface Item {
  readonly text: string;
  fault(what: string): GameError;
}

/** An arrow for a move, or without `from` a ring. It has no label. */
export function markOf(
  { from, to }: { from?: Cell | undefined; to: Cell },
  color: Mark['color'],
): Mark {
  return { shape: from ? 'arrow' : 'ring', from: from ?? to, to, label: '', color };
}

/** Splits at commas and semicolons, except inside parentheses. `name` is the attribute's. */
export function itemsOf(name: string, list: string): Item[] {
  if (list.length > LONGEST_LIST) throw badOption(name, list, `under ${LONGEST_LIST} characters`);
  const texts = [''];
  let depth = 0;
  // An editor may have curled the quotes round it into the value.
  for (const character of list.trim().replace(/^[“”„«]([^]*)[“”»]$/, '$1')) {
    depth = Math.max(
      0,
      depth + Number('(（'.includes(character)) - Number(')）'.includes(character)),
    );
    if (depth === 0 && ',;，；、'.includes(character)) texts.push('');
    else texts[texts.length - 1] += character;
  }
  return texts
    .map((text) => text.trim())
    .filter(tidy)
    .map((text) => ({
      text,
      fault: (what) => new GameError('bad-option', `${name}, item ${quote(text)}: ${what}.`, name),
    }));
}

/** Throws a `GameError` that names the item. */
export function readMark(item: Item, layout: Layout): Mark {
  const { label, rest } = takeLabel(item);
  const [, first, sign, second = first, color] =
    /^(\p{L}+ ?\d+)(?: ?([-:]) ?(\p{L}+ ?\d+))?(?: (.+))?$/u.exec(
      tidy(rest).replace(DASHES, '-').replace(/\s+/g, ' '),
    ) ?? [];
  if (!first) throw item.fault('it must be a cell such as E5, an arrow A1-C3, or a box A1:C3');
  const [from, to] = [first, second].map((name) => readCell(item, name, layout));
  const known = COLORS.find((name) => name === (color?.toLowerCase() ?? COLORS[0]));
  if (!known && /\p{L}\d/u.test(color)) throw item.fault('put a comma between two items');
  if (!known) {
    const advice = label && '. A label of several words goes in parentheses';
    throw item.fault(`${quote(color)} is none of ${COLORS.join(', ')}${advice}`);
  }
  if (sign === '-' && sameCell(from, to)) throw item.fault('an arrow needs two different cells');
  if (sign !== ':') return { shape: sign ? 'arrow' : 'ring', from, to, label, color: known };
  const corner = (pick: typeof Math.min): Cell => ({
    x: pick(from.x, to.x),
    y: pick(from.y, to.y),
  });
  return { shape: 'box', from: corner(Math.min), to: corner(Math.max), label, color: known };
}

/** A label is kept as typed, so it comes out before the rest is tidied. */
function takeLabel(item: Item): { label: string; rest: string } {
  const [, head, tail] = /^([^=＝]*)[=＝]\s*([^]*)$/.exec(item.text) ?? [];
  if (head === undefined) return { label: '', rest: item.text };
  const [, label, after] =
    /^[(（]([^]*)[)）]([^)）]*)$/.exec(tail) ?? /^([^\s(（]\S*)([^]*)$/.exec(tail) ?? [];
  if (!label) throw item.fault('after = comes one word, or any text in parentheses');
  return { label, rest: `${head} ${after}` };
}

function readCell(item: Item, name: string, { columns, rows, letters }: Layout): Cell {
  const cell = readCellName(name, letters);
  if (cell && isInside(cell, columns, rows)) return cell;
  if (!cell && /[^ -~]/.test(name)) {
    throw item.fault(`the letter of ${name} is not a Latin one, though it may look like one`);
  }
  const last = cellName({ x: columns - 1, y: rows - 1 }, letters);
  throw item.fault(`${name} is off the board, whose last cell is ${last}`);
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
