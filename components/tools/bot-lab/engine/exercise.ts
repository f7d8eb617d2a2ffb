/** Reads the page's attributes into the task that it sets. */
import { attempt, badOption } from '../../../../games/core/errors.js';
import { resolveOptions, withoutAddedDefaults, type Seed } from '../../../../games/core/options.js';
import type { GameTypes, Level } from '../../../../games/core/rules.js';
import { tidy } from '../../../../games/core/text.js';
import {
  checkGoal,
  defineTask,
  GOAL,
  taskIsToWin,
  type Task,
} from '../../../features/assignment/index.js';
import { fixedSeed } from '../../../model/index.js';
import {
  COMMON_ATTRIBUTES,
  defaultsOf,
  fittingOptions,
  readAttributes,
  TEXT,
  type Attribute,
  type PageError,
} from '../../../platform/index.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../protocol/index.js';
import type { GameName } from './lessons.js';
import { SUBJECTS, type Subject } from './subjects.js';

export interface LabSettings {
  game: GameName;
  codeLanguage: CodeLanguage;
  /** How many games a measurement has. */
  games: number;
  /** The games' seeds are this and their number; `daily` is the UTC date. */
  seed: Seed | undefined;
  /** The most moves, or ticks, that a bot makes in a game. */
  moves: number | undefined;
  /** The level of the built-in bot in the other seat. */
  level: Level;
  /** The mean that passes an assignment. */
  goal: number | undefined;
  /** The code to start from, where a child cannot hold it. */
  starter: string | undefined;
  theme: 'auto' | 'light' | 'dark';
  storage: boolean;
  caption: string | undefined;
}

/** All that a measurement depends on, but for the bot. */
export interface Exercise {
  subject: Subject;
  /** Resolved, with the limit on moves among them if the rules have one. */
  options: GameTypes['options'];
  seeds: string[];
  moves: number | undefined;
  level: Level;
  goal: number | undefined;
  /** Whether it is a task: it has a goal or is there to be won, and no attribute is in error. */
  isGraded: boolean;
}

export interface LabOptions {
  exercise: Exercise;
  /** The options of the rules that the page has set. */
  chosen: Record<string, unknown>;
  settings: LabSettings;
  /** Each bad value, which its default has replaced. */
  errors: PageError[];
}

export const SETTINGS: Record<Exclude<keyof LabSettings, 'game'>, Attribute> = {
  ...COMMON_ATTRIBUTES,
  goal: GOAL,
  codeLanguage: { type: 'choice', values: CODE_LANGUAGES, default: 'javascript' },
  starter: TEXT,
  games: { type: 'whole', min: 1, max: 1000, default: undefined },
  moves: { type: 'whole', min: 1, max: 100_000, default: undefined },
};

/** The lab's own attributes and the options of all three games, by property name. */
export const ATTRIBUTES = [
  ...new Set([
    'game',
    ...Object.keys(SETTINGS),
    ...SUBJECTS.flatMap(({ rules }) => Object.keys(rules.options)),
  ]),
];

/** `known` are the errors that were found beside `given`. */
export function readLabOptions(
  given: ReadonlyMap<string, unknown>,
  known: readonly PageError[] = [],
): LabOptions {
  const errors = [...known];
  const subject = attempt(errors, () => readSubject(given.get('game') ?? 'lines')) ?? SUBJECTS[0];
  const { limit } = subject;
  const own = { ...SETTINGS, ...(limit && { [limit.option]: SETTINGS.moves }) };
  const values = readAttributes(own, given, errors);
  const settings = { ...defaultsOf(SETTINGS), ...values, game: subject.name } as LabSettings;
  // Untrimmed, since the first line's indentation is part of the code.
  settings.starter &&= `${given.get('starter')}`;
  settings.games ??= subject.games;
  if (limit) settings.moves ??= (values[limit.option] as number | undefined) ?? limit.moves;

  const { games, moves, level } = settings;
  const stem = fixedSeed(settings.seed?.toString());
  const seeds = Array.from({ length: games }, (_, index) =>
    // A seed has at most 200 characters, its number included.
    `${stem?.slice(0, 195) ?? ''} ${index + 1}`.trim(),
  );
  const resolve = (chosen: object): GameTypes['options'] =>
    resolveOptions(subject.rules, { preset: subject.preset, ...chosen });
  const chosen = [...given].filter(([name]) => name !== 'game' && !(name in own));
  const fitting = fittingOptions(Object.fromEntries(chosen), resolve, errors);
  const options = { ...resolve(fitting), ...(limit && { [limit.option]: moves }) };
  const goal = (settings.goal &&= attempt(errors, () => {
    checkGoal(subject, options);
    return settings.goal;
  }));
  const isGraded = errors.length === 0 && !!(goal || taskIsToWin(subject, options));
  const exercise = { subject, options, seeds, moves, level, goal, isGraded };
  return { exercise, chosen: fitting, settings, errors };
}

/** `starter` names the starter code. Where nothing is graded, a change of the rules keeps the draft. */
export function taskOf({ exercise, chosen, settings }: LabOptions, starter: string): Task {
  const { subject, options, isGraded } = exercise;
  const { game, codeLanguage, games, moves, level, goal } = settings;
  const seed = settings.seed?.toString();
  const grading = [withoutAddedDefaults(subject.rules, options), games, moves, level, goal];
  return defineTask(
    { embed: 'bot-lab', game, codeLanguage, ...chosen, games, moves, seed, level, goal },
    ['bot-lab', game, codeLanguage],
    [starter, seed, ...(isGraded ? grading : [])],
    isGraded,
  );
}

/** Whether a Sea Battle bot only shoots. */
export function isSolo({ options }: Exercise): boolean {
  return 'solo' in options && options.solo === true;
}

/** The same for two exercises whose games are the same. */
export function identityOf({ subject, options, seeds, moves, level }: Exercise): string {
  return JSON.stringify([subject.name, options, seeds, moves, level]);
}

function readSubject(game: unknown): Subject {
  const word = tidy(`${game}`).toLowerCase();
  const subject = SUBJECTS.find(({ name, rules }) => word === name || word === rules.id);
  if (subject) return subject;
  throw badOption('game', game, `one of ${SUBJECTS.map(({ name }) => name).join(', ')}`);
}
