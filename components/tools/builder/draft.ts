/** All that the author has entered, for every purpose and game, so that a change of mind loses nothing. */
import { digest } from '../../../games/core/text.js';
import { diagramsOf } from '../../features/diagrams/index.js';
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
import { definitionOf, takesGoal } from './reading.js';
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
/** These are never those of another purpose. */
const WORDS = ['caption', 'answer', 'right', 'wrong'];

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

/** What the fields hold. `suggested` is for those that follow the others until they are typed in. */
export function shownIn(draft: Draft, suggested: Values = {}): Values {
  return { ...formOf(draft).defaults, ...suggested, ...enteredIn(draft) };
}

/** What the draft makes in a builder that speaks `language`: the values of its form's fields, and no others. */
export function embedOf(draft: Draft, language: string, suggested: Values = {}): Embed {
  const form = formOf(draft);
  const typed = shownIn(draft, suggested);
  // Marks and words name cells by the letters that the author saw, whatever the page's language.
  const hasLetters = fieldsOf(form).includes('marks');
  const lang =
    typed.lang || (hasLetters && diagramsOf(definitionOf(draft.game))?.letters ? language : '');
  const shown: Values = { ...typed, lang, replay: recordIn(typed.replay)?.text ?? typed.replay };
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
  const isOwnPainting =
    ['puzzle', 'map'].includes(draft.purpose) &&
    `${paintedOptionOf(draft.game)}` in enteredIn(draft);
  if (purpose !== 'assignment' || !isOwnPainting) return next;
  // Whoever has just painted a puzzle or a map wants that as the assignment, with a limit.
  const { required } = formOf(next);
  const carried = Object.entries(draft.sheets[ownSheetOf(draft)] ?? {}).filter(([name, value]) =>
    name === 'caption' ? !enteredIn(next).caption : !required.includes(name) || Number(value) > 0,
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
  return withGameOfRecord({ ...draft, sheets });
}

/** With nothing entered in the present form. An assignment gets a new seed. */
export function cleared(draft: Draft): Draft {
  const names = fieldsOf(formOf(draft)).flatMap((name) => [name, UNCROPPED + name]);
  const blank = withValues(draft, Object.fromEntries(names.map((name) => [name, undefined])));
  return draft.purpose === 'assignment' ? { ...blank, seed: randomId() } : blank;
}

function withGameOfRecord(draft: Draft): Draft {
  const record = draft.purpose === 'replay' ? recordIn(enteredIn(draft).replay) : undefined;
  return record ? { ...draft, game: record.game } : draft;
}

export function sheetsInUse(draft: Draft): string[] {
  return ['common', draft.game, sharedSheetOf(draft), ownSheetOf(draft), commentSheetOf(draft)];
}

/** Where a value is kept: a grid for all of a game's purposes, most others for one purpose alone. */
function sheetOf(draft: Draft, name: string): string {
  if (COMMON.includes(name)) return 'common';
  if (GRIDS.includes(name.replace(UNCROPPED, ''))) return draft.game;
  if (OF_COMMENT.test(name)) return commentSheetOf(draft);
  return WORDS.includes(name) ? ownSheetOf(draft) : sharedSheetOf(draft);
}

/** A replay's is one for all games, since its record decides the game. */
function ownSheetOf(draft: Draft): string {
  const { game, purpose } = draft;
  return purpose === 'replay' ? purpose : `${game} ${isLab(draft) ? LAB : purpose}`;
}

/** A diagram and an exercise have one position, with its marks and rules. */
function sharedSheetOf(draft: Draft): string {
  return ['diagram', 'exercise'].includes(draft.purpose)
    ? `${draft.game} position`
    : ownSheetOf(draft);
}

/** Comments belong to their record, and come back with it. */
function commentSheetOf({ purpose, sheets }: Draft): string {
  const record = purpose === 'replay' ? recordIn(sheets.replay?.replay) : undefined;
  return `comments ${digest(record?.text ?? '')}`;
}

function isLab({ purpose, asksForBot, game }: Draft): boolean {
  return purpose === 'assignment' && asksForBot && !!subjectOf(game);
}
