/** The hashes in storage keys. What earlier releases stored is found only while they stay as they are. */
import { resolveOptions, withoutAddedDefaults, type Option } from '../../games/core/options.js';
import type { GameTypes, Level, Rules } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import { placeOf } from '../platform/links.js';
import type { PageOptions } from '../element/read-page.js';

/** Names one element on one page, under the options that the page gave and this seed. */
export function pageKey<G extends GameTypes>(
  rules: Rules<G>,
  element: Element,
  { setup, settings }: PageOptions,
  seed: string | undefined,
): string {
  const { options, players, level } = setup;
  const kinds: Record<string, Option> = rules.options;
  const usual: Record<string, unknown> = resolveOptions(rules, { preset: options.preset });
  const changesNothing = (name: string): boolean =>
    !!kinds[name].added && `${options[name]}` === `${usual[name]}`;
  const chosen = Object.keys(options)
    .filter((name) => !changesNothing(name))
    .sort()
    .map((name) => [name, options[name]]);
  const where = [location.pathname, placeOf(element)];
  // With `hints` in the key, a game under the player's own rules never resumes as a graded one.
  return digest([where, chosen, seed, players, level, settings.hints]);
}

/** Names a set of rules and opponents, whose results can be compared. */
export function rulesKey<G extends GameTypes>(
  rules: Rules<G>,
  options: G['options'],
  opponents: readonly { level: Level }[],
): string {
  return digest([withoutAddedDefaults(rules, options), opponents.map(({ level }) => level)]);
}
