/** How a student's game departs from the assignment, and how to name a game's rules. */
import { resolveOptions, type Option } from '../../../games/core/options.js';
import type { Notes } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { gradingOf, laterSeed } from '../../features/assignment/index.js';
import {
  datedGame,
  dateOf,
  isDaily,
  modeNamed,
  opponentsOf,
  rulesOf,
  seedOf,
  type Definition,
} from '../../model/index.js';
import { kebabCase } from '../../platform/index.js';
import type { Assignment } from './assignment.js';
import type { Game } from './check.js';
import type { Phrase } from './texts.js';

type Options = GameTypes['options'];

const LONGEST_VALUE = 24;

/** Empty if it is the game that was set. */
export function differences(assignment: Assignment, game: Game): Phrase[] {
  const { definition, setup } = assignment;
  if (game.definition !== definition) return [['otherGame', { game: game.definition.rules.id }]];
  const options = optionsSet(assignment, game);
  const rules = departures(definition, game.options, options);
  const [played, set] = [game.notes.opponents, opponentsOf(definition, setup, options)].map(
    levelsOf,
  );
  const found: Phrase[] = [];
  if (!isSeedSet(assignment, game.seed, attemptInSeed(assignment, game.seed)))
    found.push(['otherSeed', { seed: game.seed }]);
  if (played && played !== set) rules.push(`level=${played}`);
  if (rules.length > 0) found.push(['otherRules', { rules: rules.join(' ') }]);
  if (set && !played) found.push(['otherPlayers']);
  return found;
}

/** The preset, each option that departs from it, and the opponent, as a page would write them. */
export function describeRules(
  definition: Definition<GameTypes>,
  options: Options,
  opponents: Notes['opponents'],
): string {
  const usual = resolveOptions(definition.rules, { preset: options.preset });
  const level = opponents.length > 0 ? [`level=${levelsOf(opponents)}`] : [];
  return [options.preset, ...departures(definition, options, usual), ...level].join(' ');
}

/** A daily game may be of any day, and a collection's game any of its entries. */
function optionsSet({ definition, setup }: Assignment, game: Game): Options {
  const mode = modeNamed(definition, setup.mode);
  const withOptions = (options: Partial<Options>): Options =>
    rulesOf(definition, { ...setup, mode: undefined, options });
  if (mode?.on) return withOptions(mode.on(dateOf(game.seed)).options);
  const entries = (mode?.entries ?? []).map(withOptions);
  const entry = entries.find((each) => departures(definition, game.options, each).length === 0);
  return entry ?? withOptions(setup.options);
}

/** Where each attempt has a seed of its own, that says which one a game was. */
export function attemptInSeed(assignment: Assignment, seed: string): number | undefined {
  if (!gradingOf(assignment.definition).endShowsSecrets || !assignment.setup.seed) return undefined;
  return [1, Number(/#([1-9]\d{0,8})$/.exec(seed)?.[1] ?? 1)].find((attempt) =>
    isSeedSet(assignment, seed, attempt),
  );
}

function isSeedSet({ definition, setup }: Assignment, seed: string, attempt = 1): boolean {
  const today = seedOf(definition, setup);
  if (today === undefined) return true;
  const isDated = datedGame(definition, setup) || isDaily(setup.seed);
  const undated = (text: string): string =>
    isDated ? text.replace(/\d{4}-\d\d-\d\d/, '\n') : text;
  return undated(seed) === undated(laterSeed(today, attempt));
}

function departures({ rules }: Definition<GameTypes>, options: object, from: object): string[] {
  const kinds: Record<string, Option> = rules.options;
  return Object.entries(options)
    .filter(([name, value]) => `${value}` !== `${Reflect.get(from, name)}`)
    .map(([name, value]) => {
      const text = [value ?? 'none'].flat().join(kinds[name]?.type === 'grid' ? '/' : ',');
      const short = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
      return `${kebabCase(name)}=${short}`;
    });
}

function levelsOf(opponents: Notes['opponents']): string {
  return opponents.map(({ level }) => level).join();
}
