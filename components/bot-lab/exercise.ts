/** Reads the page's attributes into the task that it sets. */
import { badOption, GameError } from '../../games/core/errors.js';
import { resolveOptions } from '../../games/core/options.js';
import type { Seed } from '../../games/core/options.js';
import type { GameTypes, Level } from '../../games/core/rules.js';
import { tidy } from '../../games/core/text.js';
import { readAttribute } from '../shared/attributes.js';
import type { Attribute } from '../shared/attributes.js';
import { attempt } from '../shared/controllers/page-input.js';
import type { Problem } from '../shared/controllers/page-input.js';
import { fixedSeed, LEVEL } from '../shared/plan.js';
import { SUBJECTS } from './subjects.js';
import type { GameName, Subject } from './subjects.js';

export interface LabSettings {
  game: GameName;
  /** How many games a measurement has. */
  games: number;
  /** The games' seeds are this and their number; `daily` is the UTC date. */
  seed: Seed | undefined;
  /** The most moves, or ticks, that a bot makes in a game. */
  moves: number | undefined;
  /** The level of the built-in bot in the other seat. */
  level: Level;
  theme: 'auto' | 'light' | 'dark';
  storage: boolean;
}

/** All that a measurement depends on, but for the bot. */
export interface Exercise {
  subject: Subject;
  /** Resolved, with the limit on moves among them if the rules have one. */
  options: GameTypes['options'];
  seeds: string[];
  moves: number | undefined;
  level: Level;
}

export interface Setup {
  exercise: Exercise;
  settings: LabSettings;
  /** Each bad value, which its default has replaced. */
  problems: Problem[];
}

const SETTINGS: Record<Exclude<keyof LabSettings, 'game'>, Attribute> = {
  games: { type: 'whole', min: 1, max: 1000, default: undefined },
  seed: { type: 'seed', default: undefined },
  moves: { type: 'whole', min: 1, max: 100_000, default: undefined },
  level: { ...LEVEL, default: 'normal' },
  theme: { type: 'choice', values: ['auto', 'light', 'dark'], default: 'auto' },
  storage: { type: 'switch', default: true },
};

/** The lab's own attributes and the options of all three games, by property name. */
export const ATTRIBUTES = [
  ...new Set([
    'game',
    ...Object.keys(SETTINGS),
    ...SUBJECTS.flatMap(({ rules }) => Object.keys(rules.options)),
  ]),
];

export function readSetup(given: Readonly<Record<string, unknown>>): Setup {
  const problems: Problem[] = [];
  const { game = 'lines', ...options } = given;
  const subject = attempt(problems, () => readSubject(game)) ?? SUBJECTS[0];
  const { limit } = subject;
  const read = (name: string, kind: Attribute): unknown => {
    const value = options[name];
    Reflect.deleteProperty(options, name);
    return value === undefined ? value : attempt(problems, () => readAttribute(name, kind, value));
  };
  const entries = Object.entries(SETTINGS).map(([name, kind]) => [
    name,
    read(name, kind) ?? kind.default,
  ]);
  const settings: LabSettings = { game: subject.name, ...Object.fromEntries(entries) };
  settings.games ??= subject.games;
  if (limit) {
    const underOwnName = read(limit.option, SETTINGS.moves) as number | undefined;
    settings.moves ??= underOwnName ?? limit.moves;
  }

  const { games, moves, level } = settings;
  const stem = fixedSeed({ options, players: 1, level, seed: settings.seed?.toString() });
  const seeds = Array.from({ length: games }, (_, index) =>
    // A seed has at most 200 characters, its number included.
    `${stem?.slice(0, 195) ?? ''} ${index + 1}`.trim(),
  );
  const rules = { ...fitting(subject, options, problems), ...(limit && { [limit.option]: moves }) };
  return { exercise: { subject, options: rules, seeds, moves, level }, settings, problems };
}

function readSubject(game: unknown): Subject {
  const word = tidy(`${game}`).toLowerCase();
  const subject = SUBJECTS.find(({ name, rules }) => word === name || word === rules.id);
  if (subject) return subject;
  throw badOption('game', game, `one of ${SUBJECTS.map(({ name }) => name).join(', ')}`);
}

/** Drops options until the rest fit together. */
function fitting(subject: Subject, options: object, problems: Problem[]): GameTypes['options'] {
  try {
    return resolveOptions(subject.rules, { preset: subject.preset, ...options });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    problems.push(error);
    const culprit = Object.hasOwn(options, error.option ?? '') && error.option;
    const rest = Object.entries(options).filter(([name]) => culprit && name !== culprit);
    return fitting(subject, Object.fromEntries(rest), problems);
  }
}
