import { GameError } from '../../games/core/errors.js';
import { readOption, readSeed, type OptionKind, type Seed } from '../../games/core/options.js';
import { MOST_STEPS } from '../../games/core/record.js';
import { LEVEL, type GameTypes, type Level } from '../../games/core/rules.js';
import { tidy } from '../../games/core/text.js';
import type { Definition } from '../model/definition.js';
import { attempt, type PageError } from './errors.js';

export type Attribute = (OptionKind | { type: 'seed' | 'demo' | 'text' | 'diagram' }) & {
  default: unknown;
};

/** What every element takes, beside its game's options. */
export interface Settings {
  /** Everyone gets the same game; `daily` is the UTC date. */
  seed: Seed | undefined;
  /** People at this device. */
  players: number;
  /** The opposing bot's level. */
  level: Level;
  /** A built-in bot plays, at this level; `true` is `expert`. */
  demo: Level | boolean;
  /** What to open on, in place of the default game. */
  mode: 'menu' | 'daily' | 'puzzles' | undefined;
  /** The score that passes an assignment. It turns `hints` off. */
  goal: number | undefined;
  /** A record to show. */
  replay: string | undefined;
  /** The move that a replay opens on. */
  at: number | undefined;
  /** A grid to show in place of a game; `true` takes it from a `<pre>` child. */
  diagram: string | string[] | boolean;
  /** Rings, arrows and boxes on a diagram or a replay. */
  marks: string | undefined;
  /** The right cells or moves, which make a diagram an exercise. */
  answer: string | undefined;
  toolbar: boolean;
  /** Off removes hints and undo and locks the rules, for graded play. */
  hints: boolean;
  theme: 'auto' | 'light' | 'dark';
  sound: boolean;
  storage: boolean;
}

const SWITCH = { type: 'switch' } as const;
/** A page can set any other mode's game by its options. */
const PAGE_MODES = ['daily', 'puzzles'];

/** Those that mean the same on every element of ours, a game or not. */
export const COMMON_ATTRIBUTES = {
  seed: { type: 'seed', default: undefined },
  level: { ...LEVEL, default: 'normal' },
  goal: { type: 'whole', min: 1, max: 1_000_000_000, default: undefined },
  theme: { type: 'choice', values: ['auto', 'light', 'dark'], default: 'auto' },
  storage: { ...SWITCH, default: true },
} as const satisfies Record<string, Attribute>;

/** Every attribute of one game's element, by property name. */
export function attributesOf<G extends GameTypes>(
  definition: Definition<G>,
): Record<string, Attribute> {
  const { seed, level, goal, theme, storage } = COMMON_ATTRIBUTES;
  const modes = definition.modes
    .map(({ name }) => name)
    .filter((name) => PAGE_MODES.includes(name));
  const settings: Record<keyof Settings, Attribute> = {
    seed,
    players: { type: 'whole', min: 1, max: definition.people, default: 1 },
    level,
    demo: { type: 'demo', default: false },
    mode: { type: 'choice', values: ['menu', ...modes], default: undefined },
    goal,
    replay: { type: 'text', default: undefined },
    at: { type: 'whole', min: 0, max: MOST_STEPS, default: undefined },
    diagram: { type: 'diagram', default: false },
    marks: { type: 'text', default: undefined },
    answer: { type: 'text', default: undefined },
    toolbar: { ...SWITCH, default: true },
    hints: { ...SWITCH, default: true },
    theme,
    sound: { ...SWITCH, default: false },
    storage,
  };
  return { ...definition.rules.options, ...settings, ...definition.attributes };
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}

/** The good ones among the values that a page gave for these attributes. The rest go to `errors`. */
export function readAttributes(
  attributes: Record<string, Attribute>,
  given: ReadonlyMap<string, unknown>,
  errors: PageError[],
): Record<string, unknown> {
  const values = Object.entries(attributes)
    .filter(([name]) => given.has(name))
    .map(([name, kind]) => [
      name,
      attempt(errors, () => readAttribute(name, kind, given.get(name))),
    ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function defaultsOf(attributes: Record<string, Attribute>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(attributes).map(([name, kind]) => [name, kind.default]));
}

/** Options that are good alone may not fit together: drops them until `check` accepts the rest. */
export function fittingOptions(
  options: Record<string, unknown>,
  check: (options: Record<string, unknown>) => unknown,
  errors: PageError[],
): Record<string, unknown> {
  try {
    check(options);
    return options;
  } catch (error) {
    if (!(error instanceof GameError) || Object.keys(options).length === 0) throw error;
    const { code, message, option = '' } = error;
    errors.push({ code, message: message.replace(option, kebabCase(option)) });
    const { [option]: culprit, ...rest } = options;
    return fittingOptions(culprit === undefined ? {} : rest, check, errors);
  }
}

/** Reads what a page gave. Throws a `GameError` that names the attribute. */
export function readAttribute(name: string, kind: Attribute, value: unknown): unknown {
  switch (kind.type) {
    case 'seed':
      return readSeed(value) || undefined;
    case 'text':
      return `${value}`.trim() || undefined;
    case 'diagram': {
      const text = Array.isArray(value) ? value.join('/') : `${value}`;
      return (attempt([], () => readOption(name, SWITCH, text)) as boolean | undefined) ?? text;
    }
    case 'demo': {
      const word = tidy(`${value}`).toLowerCase();
      if (/^(off|false)$/.test(word)) return false;
      return /^(on|true|)$/.test(word) ? 'expert' : readOption(name, LEVEL, value);
    }
    default:
      return readOption(kebabCase(name), kind as OptionKind, value);
  }
}
