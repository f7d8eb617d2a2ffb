/** How a student's game departs from the task. */
import type { GameTypes } from '../../../../games/core/rules.js';
import { gradingOf, laterSeed } from '../../../features/assignment/index.js';
import {
  datedGame,
  dateOf,
  isDaily,
  modeNamed,
  opponentsOf,
  rulesOf,
  seedOf,
} from '../../../model/index.js';
import { departures, levelInWords, optionInWords } from '../task/rules-in-words.js';
import type { GameTask } from '../task/task.js';
import type { Wording } from '../wording.js';
import type { Game } from './check.js';

type Options = GameTypes['options'];

/** Empty if it is the game that was set. */
export function differences(task: GameTask, game: Game, wording: Wording): string[] {
  const { definition, setup } = task;
  const { t } = wording;
  if (game.definition !== definition)
    return [t('otherGame', { game: wording.game(game.definition.rules.id, 'title') })];
  const options = optionsSet(task, game);
  const rules = departures(game.options, options).map((each) =>
    optionInWords(definition, each, wording),
  );
  const [played, set] = [game.notes.opponents, opponentsOf(definition, setup, options)].map(
    ([first]) => first?.level,
  );
  const found: string[] = [];
  if (!isSeedSet(task, game.seed, attemptInSeed(task, game.seed)))
    found.push(t('otherSeed', { seed: game.seed }));
  if (played && played !== set) rules.push(levelInWords(played, wording));
  if (rules.length > 0) found.push(t('otherRules', { rules: rules.join(t('comma')) }));
  if (set && !played) found.push(t('otherPlayers'));
  return found;
}

/** Where each attempt has a seed of its own, that says which one a game was. */
export function attemptInSeed(task: GameTask, seed: string): number | undefined {
  if (!gradingOf(task.definition).endShowsSecrets || !task.setup.seed) return undefined;
  return [1, Number(/#([1-9]\d{0,8})$/.exec(seed)?.[1] ?? 1)].find((attempt) =>
    isSeedSet(task, seed, attempt),
  );
}

/** A mode may have other rules on each day, or for each of its puzzles. */
function optionsSet({ definition, setup, options: own }: GameTask, game: Game): Options {
  const mode = modeNamed(definition, setup.mode);
  const withOptions = (options: Partial<Options>): Options =>
    rulesOf(definition, { ...setup, mode: undefined, options });
  if (mode?.on) return withOptions(mode.on(dateOf(game.seed)).options);
  const entries = (mode?.entries ?? []).map(withOptions);
  return entries.find((entry) => departures(game.options, entry).length === 0) ?? own;
}

function isSeedSet({ definition, setup }: GameTask, seed: string, attempt = 1): boolean {
  const today = seedOf(definition, setup);
  if (today === undefined) return true;
  const isDated = datedGame(definition, setup) || isDaily(setup.seed);
  const undated = (text: string): string =>
    isDated ? text.replace(/\d{4}-\d\d-\d\d/, '\n') : text;
  return undated(seed) === undated(laterSeed(today, attempt));
}
