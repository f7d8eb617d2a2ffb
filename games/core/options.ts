import { badOption, GameError, quote } from './errors.js';
import { readGrid, type GridKind } from './read-grid.js';
import { tidy } from './text.js';

interface Range {
  min: number;
  max: number;
}

/** What an option may be. Parsing, errors, settings forms and the manifest all read this. */
export type OptionKind =
  | { type: 'choice'; values: readonly string[] }
  | { type: 'switch' }
  | ({ type: 'whole' } & Range)
  /** Up to `most` whole numbers. */
  | ({ type: 'list'; most: number } & Range)
  /** `null` is no grid. */
  | ({ type: 'grid' } & GridKind);

export type Option<Value = unknown> = OptionKind & {
  default: Value;
  /** Set on every option that came after the game's first release. Its default is the old rule. */
  added?: true;
};

type OptionTable<Options> = { [Name in keyof Options]: Option<Options[Name]> };

export interface Configurable<Options> {
  readonly options: OptionTable<Options>;
  /** How each value of the `preset` option departs from the defaults. */
  readonly presets: Readonly<Record<string, Partial<Options>>>;
  /**
   * Derives what follows from other options, and throws a `GameError` if they do not fit
   * together. Its result is kept in records, so it must accept that result unchanged.
   */
  settle(options: Options, given: Partial<Options>): Options;
}

export type Seed = string | number;

/** Far more than the largest grid needs, however it is indented. */
const LONGEST_TEXT = 100_000;
const LONGEST_SEED = 200;
const SWITCH = new Map([
  ['', true],
  ['on', true],
  ['true', true],
  ['off', false],
  ['false', false],
]);

/** Lays the given options over their preset and the defaults, checking each and all. */
export function resolveOptions<Options>(game: Configurable<Options>, input: object): Options {
  const { options, given } = layOverPreset(game, input);
  return game.settle(options, given);
}

/** Checks each option, but not that they fit together. */
export function layOverPreset<Options>(
  game: Configurable<Options>,
  input: object,
): { options: Options; given: Partial<Options> } {
  const table: Record<string, Option> = game.options;
  const given: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(input)) {
    if (!Object.hasOwn(table, name)) {
      const known = Object.keys(table).join(', ');
      const message = `There is no option ${quote(name)} (given ${quote(value)}): the options are ${known} and seed.`;
      throw new GameError('unknown-option', message, name);
    }
    if (value !== undefined && value !== null) given[name] = readOption(name, table[name], value);
  }
  const defaults = Object.fromEntries(Object.keys(table).map((key) => [key, table[key].default]));
  const preset = game.presets[String(given.preset ?? defaults.preset)];
  const options = copyOptions({ ...defaults, ...preset, ...given }) as Options;
  return { options, given: given as Partial<Options> };
}

/**
 * Resolved options as records and storage keys hold them. An added option is left
 * out while it has its default, so that they stay what they were before it came.
 */
export function withoutAddedDefaults<Options>(
  game: Configurable<Options>,
  options: object,
): object {
  const defaults = addedDefaults(game);
  const isIdle = (name: string, value: unknown): boolean =>
    name in defaults && `${value}` === `${defaults[name]}`;
  return Object.fromEntries(Object.entries(options).filter((entry) => !isIdle(...entry)));
}

/** The reverse. A preset may since have been given the added option, and must not fill it in. */
export function withAddedDefaults<Options>(game: Configurable<Options>, options: object): object {
  return { ...addedDefaults(game), ...options };
}

function addedDefaults<Options>(game: Configurable<Options>): Record<string, unknown> {
  const added = Object.entries<Option>(game.options).filter(([, option]) => option.added);
  return Object.fromEntries(added.map(([name, option]) => [name, option.default]));
}

/** A copy that shares no list or grid with the original. */
export function copyOptions<Options>(options: Options): Options {
  const copy = { ...options };
  for (const name in copy) {
    const value = copy[name];
    if (Array.isArray(value)) copy[name] = [...value] as typeof value;
  }
  return copy;
}

/** Reads one option from a program's value or from text as people type it. */
export function readOption(name: string, kind: OptionKind, value: unknown): unknown {
  const source = Array.isArray(value) ? value.join(kind.type === 'grid' ? '/' : ',') : `${value}`;
  if (source.length > LONGEST_TEXT)
    throw badOption(name, source, `under ${LONGEST_TEXT} characters`);
  const text = tidy(source).toLowerCase();
  switch (kind.type) {
    case 'choice':
      if (kind.values.includes(text)) return text;
      throw badOption(name, value, `one of ${kind.values.join(', ')}`);
    case 'switch':
      if (SWITCH.has(text)) return SWITCH.get(text);
      throw badOption(name, value, 'on, off, true or false');
    case 'whole': {
      const digits = text.replace(/(\d) (?=\d{3}\b)/g, '$1');
      if (isWhole(digits, kind)) return Number(digits);
      throw badOption(name, value, `a whole number from ${kind.min} to ${kind.max}`);
    }
    case 'list': {
      const items = text.split(/[\s,;、[\]]+/).filter(Boolean);
      const fits = items.length > 0 && items.length <= kind.most;
      if (fits && items.every((item) => isWhole(item, kind))) return items.map(Number);
      throw badOption(
        name,
        value,
        `1 to ${kind.most} whole numbers from ${kind.min} to ${kind.max}`,
      );
    }
    case 'grid':
      return text === kind.word ? text : readGrid(name, kind, text.toUpperCase());
  }
}

export function readSeed(value: unknown): string {
  const readable = typeof value === 'string' || Number.isFinite(value);
  const seed = readable && `${value}`.length <= LONGEST_TEXT ? tidy(`${value}`) : undefined;
  if (seed !== undefined && seed.length <= LONGEST_SEED) return seed;
  throw badOption('seed', value, `a number, or text of up to ${LONGEST_SEED} characters`);
}

/** Digits alone: "1.000" and "1,000" mean different things in different countries. */
function isWhole(text: string, { min, max }: Range): boolean {
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
}
