/** Turns a pasted tag or an address back into a draft. */
import { attempt } from '../../../games/core/errors.js';
import { GAMES } from '../../games.js';
import { readAttribute, type Attribute } from '../../platform/index.js';
import { GRIDS, LAB, OF_COMMENT, rowsOf, type Embed, type Values } from '../site-page/index.js';
import { inLatin, lettersOf } from './cell-letters.js';
import { cleared, embedOf, formOf, withPurpose, withValues, type Draft } from './draft.js';
import { fieldsOf, gamesFor, PAINT, paintedOptionOf, PURPOSES, type Purpose } from './purposes.js';
import { asText, kindsOf, read } from './reading.js';
import { recordIn } from './replay/record.js';
import { compareAnswers } from './right-answers.js';

interface Loaded {
  readonly draft: Draft;
  /** The names of the values that the form has no field for. */
  readonly leftOut: string[];
}

/** The parameter that names the purpose, which the attributes do not always tell. */
export const MAKE = 'make';

/** The values that the builder would suggest if a tag left them out. */
const FOLLOWING = ['goal', 'at'];

/** What was entered in other forms stays. `undefined` if the tag is none of ours. */
export function load(into: Draft, embed: Embed, language: string): Loaded | undefined {
  const letters = GAMES.has(embed.tag) ? lettersOf(embed.tag, embed.values.lang ?? language) : '';
  const loaded = loadValues(into, { ...embed, values: inLatin(embed.values, letters) });
  if (!loaded) return undefined;
  // A language that the builder writes by itself is not the author's choice for all that follows.
  const draft = withValues(loaded.draft, { lang: undefined });
  return embedOf(draft, language).values.lang === embed.values.lang ? { ...loaded, draft } : loaded;
}

/**
 * A link that names a form and nothing else, as a guide's does, leads to the author's work in it.
 * For a game, no values are a choice too.
 */
export function turnedTo(draft: Draft, { tag: game, values }: Embed): Draft | undefined {
  const purpose = PURPOSES.find((each) => each === values[MAKE] && each !== 'game');
  if (!purpose || Object.keys(values).length > 1 || !gamesFor(purpose).includes(game))
    return undefined;
  const isThere = draft.purpose === purpose;
  return isThere ? draft : withPurpose({ ...draft, game }, purpose);
}

function loadValues(into: Draft, embed: Embed): Loaded | undefined {
  const asksForBot = embed.tag === LAB;
  if (!asksForBot && !GAMES.has(embed.tag)) return undefined;
  const game = asksForBot ? read(embed).game : embed.tag;
  const kinds = kindsOf(game, asksForBot);
  const { [MAKE]: named, ...values } = Object.fromEntries(
    Object.entries(embed.values).map(([name, value]) => [name, spelled(name, kinds[name], value)]),
  );
  if (asksForBot)
    return fill({ ...into, game, asksForBot, purpose: 'assignment' }, labValues(values));
  const guessed = purposeOf(game, values);
  const wanted = guessed === 'replay' ? guessed : (named ?? guessed);
  const purpose = PURPOSES.find((each) => each === wanted && gamesFor(each).includes(game));
  const meant = fill({ ...into, game, asksForBot, purpose: purpose ?? 'game' }, values);
  const plain = fill({ ...into, game, purpose: 'game' }, values);
  // A puzzle that a bot plays, say, has all its fields only in the form of a game.
  const isPainted = purpose === 'puzzle' || purpose === 'map';
  return isPainted && plain.leftOut.length < meant.leftOut.length ? plain : meant;
}

function purposeOf(game: string, values: Values): Purpose {
  const isExercise = 'answer' in values && gamesFor('exercise').includes(game);
  if ('diagram' in values) return isExercise ? 'exercise' : 'diagram';
  if ('replay' in values) return 'replay';
  if (['goal', 'count', 'heading', 'instructions'].some((name) => name in values))
    return 'assignment';
  if ('board' in values && values.spawn === '0') return 'puzzle';
  return 'map' in values ? 'map' : 'game';
}

/** The lab has a second name for each game, and for its limit in tanks. */
function labValues({ game, ticks, ...values }: Values): Values {
  const isKnown = read({ tag: LAB, values: { game: game ?? 'lines' } }).errors.length === 0;
  return { ...(ticks && { moves: ticks }), ...values, ...(!isKnown && { game }) };
}

function fill(into: Draft, values: Values): Loaded {
  // These two decide which other fields there are.
  const first =
    into.purpose === 'replay'
      ? { replay: values.replay }
      : { [PAINT]: (paintedOptionOf(into.game) ?? '') in values ? 'on' : undefined };
  const blank = withValues(cleared(withValues(into, first)), first);
  const form = formOf(blank);
  const steps = into.purpose === 'replay' ? (recordIn(values.replay)?.steps ?? -1) : -1;
  const comments = Object.keys(values).filter(
    (name) => Number(OF_COMMENT.exec(name)?.[2]) <= steps,
  );
  const fields = [...fieldsOf(form).filter((name) => name !== PAINT), ...comments];
  const leftOut = Object.keys(values).filter(
    (name) => !fields.includes(name) && form.fixed[name] !== values[name],
  );
  // What a tag does not say is the element's default, and not the form's. A bare link or record says nothing.
  const isBare = Object.keys(values).every((name) => name === 'replay');
  const isOverruled = (name: string): boolean =>
    !isBare && !GRIDS.includes(name) && (name in form.defaults || FOLLOWING.includes(name));
  // Answers that the builder would have filled in go on following the board.
  const isFilledIn = (name: string): boolean =>
    name === 'answer' && !!values.answer && compareAnswers({ tag: into.game, values }) === 'same';
  const entered = fields.map((name) => [
    name,
    isFilledIn(name) ? undefined : (values[name] ?? (isOverruled(name) ? '' : undefined)),
  ]);
  return { draft: withValues(blank, Object.fromEntries(entered)), leftOut };
}

/** A good value as the fields spell it, and a bad one as it was typed, for the author to correct. */
function spelled(name: string, kind: Attribute | undefined, value: string): string {
  if (GRIDS.includes(name)) return rowsOf(value).join('/');
  if (!kind || !['choice', 'switch', 'whole', 'demo'].includes(kind.type)) return value;
  return asText(attempt([], () => readAttribute(name, kind, value)) ?? value);
}
