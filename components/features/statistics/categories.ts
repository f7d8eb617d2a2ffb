/** The sets of rules and opponents that a player has statistics for. */
import { LEVELS, type GameTypes } from '../../../games/core/rules.js';
import { attempt } from '../../platform/errors.js';
import { offersModes } from '../../element/read-page.js';
import { setupOf } from '../../model/modes.js';
import { DAILY, opponentsOf, rulesOf, type Setup } from '../../model/setup.js';
import { rulesKey } from '../../model/keys.js';
import type { Terms } from './results.js';
import type { Parts } from '../../element/parts.js';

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
  parts: Parts<G>,
): { all: Category<G>[]; current: Category<G> } {
  const { definition, play, progress } = parts;
  const { values: presets } = definition.rules.options.preset as { values: readonly string[] };
  const people = definition.people > 1 ? [1, 2] : [1];
  const modes = definition.modes.flatMap((mode) =>
    people.map((count) => setupOf(definition, mode, count)),
  );
  const plain = presets.flatMap((preset) =>
    people.flatMap((players) => LEVELS.map((level) => ({ options: { preset }, players, level }))),
  );
  const current = categoryOf(parts, play.setup);
  const isOffered = ({ mode, players }: Setup): boolean =>
    !!mode && players === 1 && offersModes(play.page);
  const all = [...modes, play.setup, ...plain]
    .flatMap((setup) => attempt([], () => categoryOf(parts, setup)) ?? [])
    .filter(
      ({ key, setup, terms }) =>
        key === current.key || isOffered(setup) || progress.results.list(terms).length > 0,
    )
    .filter(({ key }, index, list) => list.findIndex((other) => other.key === key) === index);
  return { all, current: all.find(({ key }) => key === current.key) ?? current };
}

function categoryOf<G extends GameTypes>(
  { definition, locale: { t } }: Parts<G>,
  setup: Setup,
): Category<G> {
  const { mode, entry, players, level } = setup;
  const options = rulesOf(definition, setup);
  const opponents = opponentsOf(definition, setup, options);
  const keyOf = (rules: G['options']): string => rulesKey(definition.rules, rules, opponents);
  const preset = rulesOf(definition, { options: { preset: options.preset }, players, level });
  const isWholeMode = mode === DAILY || entry !== undefined;
  const detail = [
    `${t('preset')}: ${t(`preset.${options.preset}`)}`,
    !mode && keyOf(preset) !== keyOf(options) && t('preset.custom'),
    opponents.length > 0 && `${t('level')}: ${t(`level.${level}`)}`,
    players > 1 && !isWholeMode && t('people', { count: players }),
  ]
    .filter(Boolean)
    .join(' · ');
  const name = mode ? `${t(`mode.${mode}`)}${players > 1 && !isWholeMode ? ' ×2' : ''}` : detail;
  return {
    key: isWholeMode ? `${mode}` : keyOf(options),
    name,
    detail,
    setup,
    terms: { options, notes: { opponents } },
  };
}
