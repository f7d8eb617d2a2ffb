/** The sets of rules and opponents that a player has statistics for. */
import { attempt } from '../../../games/core/errors.js';
import { LEVELS, type GameTypes } from '../../../games/core/rules.js';
import { setupOf } from '../../model/modes.js';
import { offersOtherGames } from '../../model/page.js';
import { hasSetRules, opponentsOf, rulesOf, type Setup } from '../../model/setup.js';
import { rulesKey, type Results, type Terms } from './results.js';
import type { Context } from './texts.js';

export interface Category<G extends GameTypes> {
  readonly key: string;
  /** The mode, if it is one. */
  readonly name: string;
  /** The rules, the level and the number of people. */
  readonly detail: string;
  readonly setup: Setup;
  readonly terms: Terms<G>;
}

/** Every mode, the game that is on, and any other preset or level that has results. */
export function categoriesOf<G extends GameTypes>(
  context: Context<G>,
  results: Results<G>,
): { all: Category<G>[]; current: Category<G> } {
  const { game } = context;
  const { definition } = game;
  const { values: presets } = definition.rules.options.preset as { values: readonly string[] };
  const people = definition.people > 1 ? [1, 2] : [1];
  const modes = definition.modes.flatMap((mode) => people.map((count) => setupOf(mode, count)));
  const plain = presets.flatMap((preset) =>
    people.flatMap((players) => LEVELS.map((level) => ({ options: { preset }, players, level }))),
  );
  const current = categoryOf(context, game.setup);
  const isOffered = ({ mode, players }: Setup): boolean =>
    !!mode && players === 1 && offersOtherGames(game.page);
  const all = [...modes, game.setup, ...plain]
    .flatMap((setup) => attempt([], () => categoryOf(context, setup)) ?? [])
    .filter(
      ({ key, setup, terms }) =>
        key === current.key || isOffered(setup) || results.list(terms).length > 0,
    )
    .filter(({ key }, index, list) => list.findIndex((other) => other.key === key) === index);
  return { all, current: all.find(({ key }) => key === current.key) ?? current };
}

function categoryOf<G extends GameTypes>(
  { game: { definition }, locale: { t, named } }: Context<G>,
  setup: Setup,
): Category<G> {
  const { mode, players, level } = setup;
  const options = rulesOf(definition, setup);
  const opponents = opponentsOf(definition, setup, options);
  const keyOf = (rules: G['options']): string =>
    rulesKey(definition.rules, { options: rules, notes: { opponents } });
  const preset = rulesOf(definition, { options: { preset: options.preset }, players, level });
  const isWholeMode = hasSetRules(definition, setup);
  const detail = [
    `${t('preset')}: ${named(`preset.${options.preset}`)}`,
    !mode && keyOf(preset) !== keyOf(options) && t('preset.custom'),
    opponents.length > 0 && `${t('level')}: ${t(`level.${level}`)}`,
    players > 1 && !isWholeMode && t('people', { count: players }),
  ]
    .filter(Boolean)
    .join(' · ');
  const name = mode
    ? `${named(`mode.${mode}`)}${players > 1 && !isWholeMode ? ' ×2' : ''}`
    : detail;
  return {
    key: isWholeMode ? `${mode}` : keyOf(options),
    name,
    detail,
    setup,
    terms: { options, notes: { opponents } },
  };
}
