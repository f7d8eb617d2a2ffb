/** All that the author has entered, for every purpose and game, so that a change of mind loses nothing. */
import { randomId } from '../../model/index.js';
import { subjectOf } from '../bot-lab/engine/index.js';
import { GRIDS, LAB, rowsOf, without, type Embed, type Values } from '../site-page/index.js';
import {
  fieldsOf,
  formFor,
  gamesFor,
  labFormFor,
  PAINT,
  paintedOptionOf,
  type Form,
  type Purpose,
} from './purposes.js';
import { takesGoal } from './reading.js';

export interface Draft {
  readonly purpose: Purpose;
  /** The game's tag. */
  readonly game: string;
  /** Whether an assignment is to write a bot for the game, and not to play it. */
  readonly asksForBot: boolean;
  /** An assignment's, until another is typed. It is random, so that no class has another's answers. */
  readonly seed: string;
  /** What was entered, by `sheetOf`. An empty value overrules a default. */
  readonly sheets: Readonly<Record<string, Values>>;
}

export const FIRST_DRAFT: Draft = {
  purpose: 'game',
  game: 'lines-board',
  asksForBot: false,
  seed: randomId(),
  sheets: {},
};

/** A grid's value with this before its name is the grid at the largest size that it has had. */
export const UNCROPPED = 'uncropped ';

/** These stay when the author picks another game. */
const COMMON = ['heading', 'instructions', 'count', 'lang', 'theme'];

export function formOf(draft: Draft): Form {
  const isPainted = enteredIn(draft)[PAINT] === 'on';
  const { purpose, game, seed } = draft;
  const form = isLab(draft) ? labFormFor(game, isPainted) : formFor(purpose, game, isPainted);
  return purpose === 'assignment' ? { ...form, defaults: { seed, ...form.defaults } } : form;
}

export function enteredIn(draft: Draft): Values {
  const { sheets } = draft;
  return { ...sheets.common, ...sheets[draft.game], ...sheets[ownSheetOf(draft)] };
}

/** What the fields hold. `suggested` is for those that follow the others until they are typed in. */
export function shownIn(draft: Draft, suggested: Values = {}): Values {
  return { ...formOf(draft).defaults, ...suggested, ...enteredIn(draft) };
}

/** What the draft makes: the values of its form's fields, and no others. */
export function embedOf(draft: Draft, suggested: Values = {}): Embed {
  const form = formOf(draft);
  const shown = shownIn(draft, suggested);
  const values = fieldsOf(form)
    .filter((name) => name !== PAINT && shown[name]?.trim())
    .map((name) => [name, GRIDS.includes(name) ? rowsOf(shown[name]).join('/') : shown[name]]);
  const tag = isLab(draft) ? LAB : draft.game;
  const embed = { tag, values: { ...Object.fromEntries(values), ...form.fixed } };
  return !embed.values.goal || takesGoal(embed) ? embed : without(embed, 'goal');
}

export function withPurpose(draft: Draft, purpose: Purpose): Draft {
  const games = gamesFor(purpose);
  const next = { ...draft, purpose, game: games.includes(draft.game) ? draft.game : games[0] };
  const isOwnPainting =
    ['puzzle', 'map'].includes(draft.purpose) &&
    `${paintedOptionOf(draft.game)}` in enteredIn(draft);
  if (purpose !== 'assignment' || !isOwnPainting) return next;
  // Whoever has just painted a puzzle or a map wants that as the assignment, with a limit.
  const { required } = formOf(next);
  const carried = Object.entries(draft.sheets[ownSheetOf(draft)] ?? {}).filter(
    ([name, value]) => !required.includes(name) || Number(value) > 0,
  );
  return withValues(next, { ...Object.fromEntries(carried), [PAINT]: 'on' });
}

/** `undefined` gives a field back to its default. */
export function withValues(draft: Draft, values: Record<string, string | undefined>): Draft {
  const sheets = { ...draft.sheets };
  for (const [name, value] of Object.entries(values)) {
    const sheet = sheetOf(draft, name);
    const { [name]: replaced, ...others } = sheets[sheet] ?? {};
    sheets[sheet] = value === undefined ? others : { ...others, [name]: value };
  }
  return { ...draft, sheets };
}

/** With nothing entered in the present form. */
export function cleared(draft: Draft): Draft {
  const names = fieldsOf(formOf(draft)).flatMap((name) => [name, UNCROPPED + name]);
  return withValues(draft, Object.fromEntries(names.map((name) => [name, undefined])));
}

/** Where a value is kept: a grid for all of a game's purposes, most others for one purpose alone. */
function sheetOf(draft: Draft, name: string): string {
  if (COMMON.includes(name)) return 'common';
  return GRIDS.includes(name.replace(UNCROPPED, '')) ? draft.game : ownSheetOf(draft);
}

/** An exercise is a diagram with a question. */
function ownSheetOf(draft: Draft): string {
  const { game, purpose } = draft;
  return `${game} ${isLab(draft) ? LAB : purpose === 'exercise' ? 'diagram' : purpose}`;
}

function isLab({ purpose, asksForBot, game }: Draft): boolean {
  return purpose === 'assignment' && asksForBot && !!subjectOf(game);
}
