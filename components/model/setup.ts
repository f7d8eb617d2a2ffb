import {
  readOption,
  readSeed,
  resolveOptions,
  withoutAddedDefaults,
} from '../../games/core/options.js';
import type { Notes } from '../../games/core/record.js';
import { LEVEL, type GameTypes, type Level } from '../../games/core/rules.js';
import { Timeline } from '../../games/core/timeline.js';
import type { Definition } from './definition.js';

export const DAILY = 'daily';
export const DAY_MS = 24 * 60 * 60 * 1000;

/** How to set up a game. The page gives one, and the player may choose another in its place. */
export interface Setup {
  /** Only those that were chosen; the preset fills in the rest. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Absent for a fresh seed each game. */
  readonly seed?: string | undefined;
  readonly players: number;
  readonly level: Level;
  /** The mode that it came from, if any. The daily challenge has its own options and seed. */
  readonly mode?: string | undefined;
  /** Its place in the game's collection, from 0. */
  readonly entry?: number | undefined;
}

export function isDaily(seed: string | undefined): boolean {
  return seed?.toLowerCase() === DAILY;
}

export function utcDate(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The seed that everyone with this one gets today. */
export function fixedSeed(seed: string | undefined): string | undefined {
  return isDaily(seed) ? utcDate() : seed;
}

/** The seed of a game started now, if it is not a fresh one. */
export function seedOf({ seed, mode }: Setup): string | undefined {
  // Not the date alone, or `seed="daily"` would show the challenge's game, with hints.
  return mode === DAILY ? `daily challenge ${utcDate()}` : fixedSeed(seed);
}

/** The date in the seed of either kind of daily game. */
export function dateOf(seed: string): string {
  return seed.split('#')[0].slice(-'YYYY-MM-DD'.length);
}

/** Whether a setup says what to play, as against only who plays. */
export function setsGame({ options, seed }: Setup): boolean {
  return seed !== undefined || Object.keys(options).length > 0;
}

/** The rules in force under a setup. Throws a `GameError` if its options do not fit together. */
export function rulesOf<G extends GameTypes>(
  definition: Definition<G>,
  setup: Setup,
): G['options'] {
  const daily = setup.mode === DAILY ? definition.daily?.options(utcDate()) : undefined;
  const chosen = daily ?? (setup.options as Partial<G['options']>);
  return resolveOptions(definition.rules, definition.forPeople?.(chosen, setup.players) ?? chosen);
}

/** The same for any two setups that give the same games, however their options are written. */
export function identityOf<G extends GameTypes>(definition: Definition<G>, setup: Setup): string {
  const { seed, players, level, mode } = setup;
  if (mode === DAILY) return DAILY;
  const rules = withoutAddedDefaults(definition.rules, rulesOf(definition, setup));
  return JSON.stringify([rules, isDaily(seed) ? DAILY : seed, players, level]);
}

export function isSameSetup<G extends GameTypes>(
  definition: Definition<G>,
  one: Setup,
  other: Setup,
): boolean {
  return identityOf(definition, one) === identityOf(definition, other);
}

/** Built-in bots play for the players that people leave. */
export function opponentsOf<G extends GameTypes>(
  { rules, bots }: Definition<G>,
  { players, level }: Setup,
  options: G['options'],
): Notes['opponents'] {
  const all = Array.from({ length: rules.players(options) }, (_, player) => player);
  return all.slice(players).map((player) => ({ player, level, revision: bots.revisions[level] }));
}

/** A new game, ready for a person's first move. Throws a `GameError` on a bad setup. */
export function startGame<G extends GameTypes>(
  definition: Definition<G>,
  setup: Setup,
  seed = seedOf(setup),
): Timeline<G> {
  const { rules, bots } = definition;
  const timeline = new Timeline(rules, rulesOf(definition, setup), seed ?? randomId());
  timeline.notes.opponents.push(...opponentsOf(definition, setup, timeline.options));
  timeline.notes.assisted = !!definition.hasBotPartner?.(timeline.options, timeline.notes);
  if (openingMoves(timeline) > 0) {
    timeline.play(bots.create(setup.level, timeline.seed)(timeline.view(timeline.turn)));
  }
  return timeline;
}

/** The move of a bot that goes first is part of setting up, and no progress of the player's. */
export function openingMoves<G extends GameTypes>({ notes, firstPlayer }: Timeline<G>): number {
  return notes.opponents.some(({ player }) => player === firstPlayer) ? 1 : 0;
}

/** Checks a setup that comes from storage or a link. Throws if it gives no game. */
export function readSetup<G extends GameTypes>(definition: Definition<G>, data: unknown): Setup {
  const { options, seed, players, level, mode, entry } = data as Setup;
  const setup = {
    options,
    seed: seed === undefined ? seed : readSeed(seed),
    players: readOption('players', { type: 'whole', min: 1, max: 2 }, players) as number,
    level: readOption('level', LEVEL, level) as Level,
    mode: definition.modes.find(({ name }) => name === mode)?.name,
    entry: definition.collection?.entries[entry ?? -1] && entry,
  };
  rulesOf(definition, setup);
  return setup;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
