/** All that the author has entered, for every purpose and game, so that a change of mind loses nothing. */
import { digest } from '../../../games/core/text.js';
import { randomId } from '../../model/index.js';
import { subjectOf } from '../bot-lab/engine/index.js';
import {
  GRIDS,
  LAB,
  OF_COMMENT,
  rowsOf,
  without,
  type Embed,
  type Values,
} from '../site-page/index.js';
import { inLetters, lettersOf } from './cell-letters.js';
import {
  fieldsOf,
  formFor,
  gamesFor,
  labFormFor,
  PAINT,
  type Form,
  type Purpose,
} from './purposes.js';
import { takesGoal } from './reading.js';
import { recordIn } from './replay/record.js';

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
/** With a grid, these make a position. */
const OF_POSITION = ['line', 'fleet', 'touching'];
/** An assignment's value of this name is the grid that it was last given from a puzzle or a map. */
const CARRIED = 'carried';

export function formOf(draft: Draft): Form {
  const isPainted = enteredIn(draft)[PAINT] === 'on';
  const { purpose, game, seed } = draft;
  const form = isLab(draft) ? labFormFor(game, isPainted) : formFor(purpose, game, isPainted);
  const comments = Object.keys(enteredIn(draft)).filter((name) => OF_COMMENT.test(name));
  if (purpose === 'replay') return { ...form, comments };
  return purpose === 'assignment' ? { ...form, defaults: { seed, ...form.defaults } } : form;
}

export function enteredIn(draft: Draft): Values {
  return Object.assign({}, ...sheetsInUse(draft).map((name) => draft.sheets[name]));
}

/** An earlier draft's form as it was, with all others as they are now: another tab may have changed them. */
export function resumed(earlier: Draft, present: Draft): Draft {
  const own = Object.entries(earlier.sheets).filter(([name]) =>
    sheetsInUse(earlier).includes(name),
  );
  return {
    ...earlier,
    sheets: { ...earlier.sheets, ...present.sheets, ...Object.fromEntries(own) },
  };
}

/**
 * What the fields hold, in a builder that speaks `language`. `suggested` is for those that follow
 * the others until they are typed in.
 */
export function shownIn(draft: Draft, language: string, suggested: Values = {}): Values {
  const form = formOf(draft);
  const values = { ...form.defaults, ...suggested, ...enteredIn(draft) };
  const lang = values.lang || language;
  const letters = fieldsOf(form).includes('marks') ? lettersOf(draft.game, lang) : undefined;
  // Marks and words name cells by the letters that the author saw, whatever the page's language.
  return letters ? { ...inLetters(values, letters), lang } : values;
}

/** What the draft makes: the values of its form's fields, and no others. */
export function embedOf(draft: Draft, language: string, suggested: Values = {}): Embed {
  const form = formOf(draft);
  const typed = shownIn(draft, language, suggested);
  const shown: Values = { ...typed, replay: recordIn(typed.replay)?.text ?? typed.replay };
  const values = fieldsOf(form)
    .filter((name) => name !== PAINT && shown[name]?.trim())
    .map((name) => [name, GRIDS.includes(name) ? rowsOf(shown[name]).join('/') : shown[name]]);
  const tag = isLab(draft) ? LAB : draft.game;
  const embed = { tag, values: { ...Object.fromEntries(values), ...form.fixed } };
  return !embed.values.goal || takesGoal(embed) ? embed : without(embed, 'goal');
}

export function withPurpose(draft: Draft, purpose: Purpose): Draft {
  const games = gamesFor(purpose);
  const game = games.includes(draft.game) ? draft.game : games[0];
  const next = withGameOfRecord({ ...draft, purpose, game });
  const own = draft.sheets[ownSheetOf(draft)] ?? {};
  const grid = GRIDS.find((name) => name in own);
  if (!grid || next.game !== draft.game) return next;
  if (purpose === 'assignment' && ['puzzle', 'map'].includes(draft.purpose))
    return withTask(next, own, grid);
  // A form that is still empty starts on a copy of the position.
  const isEmpty = !(ownSheetOf(next) in draft.sheets) && fieldsOf(formOf(next)).includes(grid);
  const position = [grid, ...OF_POSITION].map((name) => [name, own[name]]);
  return isEmpty ? withValues(next, Object.fromEntries(position)) : next;
}

/** Whoever has just painted a puzzle or a map wants that as the assignment, unless it has a painting of its own. */
function withTask(assignment: Draft, painted: Values, grid: string): Draft {
  const entered = enteredIn(assignment);
  if (entered[grid] !== entered[CARRIED]) return assignment;
  const { required } = formOf(assignment);
  // It keeps its words, and the limit that it needs.
  const carried = Object.entries(painted).filter(([name, value]) =>
    name === 'caption'
      ? !entered.caption
      : name === grid || !required.includes(name) || Number(value) > 0,
  );
  return withValues(assignment, {
    ...Object.fromEntries(carried),
    [PAINT]: 'on',
    [CARRIED]: painted[grid],
  });
}

/** `undefined` gives a field back to its default. */
export function withValues(draft: Draft, values: Record<string, string | undefined>): Draft {
  const sheets = { ...draft.sheets };
  for (const [name, value] of Object.entries(values)) {
    const sheet = sheetOf(draft, name);
    const { [name]: replaced, ...others } = sheets[sheet] ?? {};
    sheets[sheet] = value === undefined ? others : { ...others, [name]: value };
  }
  return withGameOfRecord({ ...draft, sheets });
}

/** With nothing entered in the present form. An assignment gets a new seed. */
export function cleared(draft: Draft): Draft {
  const names = [CARRIED, ...fieldsOf(formOf(draft)).flatMap((name) => [name, UNCROPPED + name])];
  const blank = withValues(draft, Object.fromEntries(names.map((name) => [name, undefined])));
  return draft.purpose === 'assignment' ? { ...blank, seed: randomId() } : blank;
}

function withGameOfRecord(draft: Draft): Draft {
  const record = draft.purpose === 'replay' ? recordIn(enteredIn(draft).replay) : undefined;
  return record ? { ...draft, game: record.game } : draft;
}

export function sheetsInUse(draft: Draft): string[] {
  return ['common', ownSheetOf(draft), commentSheetOf(draft)];
}

/** Where a value is kept: most are for one game and purpose alone. */
function sheetOf(draft: Draft, name: string): string {
  if (COMMON.includes(name)) return 'common';
  return OF_COMMENT.test(name) ? commentSheetOf(draft) : ownSheetOf(draft);
}

/** A replay's is one for all games, since its record decides the game. */
function ownSheetOf(draft: Draft): string {
  const { game, purpose } = draft;
  return purpose === 'replay' ? purpose : `${game} ${isLab(draft) ? LAB : purpose}`;
}

/** Comments belong to their record, and come back with it. */
function commentSheetOf({ purpose, sheets }: Draft): string {
  const record = purpose === 'replay' ? recordIn(sheets.replay?.replay) : undefined;
  return `comments ${digest(record?.text ?? '')}`;
}

function isLab({ purpose, asksForBot, game }: Draft): boolean {
  return purpose === 'assignment' && asksForBot && !!subjectOf(game);
}
