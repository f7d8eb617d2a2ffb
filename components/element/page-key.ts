import { resolveOptions, type Option } from '../../games/core/options.js';
import type { GameTypes, Rules } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import type { Page } from '../model/page.js';

/** Names one element on one page, under the options that the page gave and this seed. What
 * earlier releases stored is found only while it stays as it is. */
export function pageKey<G extends GameTypes>(
  rules: Rules<G>,
  where: unknown,
  { setup, settings }: Page,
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
  // With `hints` in the key, a game under the player's own rules never resumes as a graded one.
  return digest([where, chosen, seed, players, level, settings.hints]);
}
