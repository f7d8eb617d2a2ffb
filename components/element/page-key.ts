/** The names under which pages keep their games. What releases stored is found only while they stay. */
import { resolveOptions, type Option } from '../../games/core/options.js';
import type { GameTypes, Level, Rules } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import type { Page } from '../model/page.js';
import { pagePath } from '../platform/links.js';

/** The key, and the one that earlier releases gave to the same page when it was opened as `index.html`. */
export type PageKeys = [key: string, twin: string];

/** All that a tag's key is made of, beside its place. */
type Terms = [
  options: unknown[],
  seed: string | undefined,
  players: number,
  level: Level,
  hints: boolean,
];

/** Names the element at this place of this page, under the options that the page gave and this seed. */
export function pageKeys<G extends GameTypes>(
  rules: Rules<G>,
  place: string,
  { setup, settings }: Page,
  seed: string | undefined,
): PageKeys {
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
  return keysOf(place, [chosen, seed, players, level, settings.hints]);
}

/** The same for a tag that sets nothing, which takes no rules to work out. */
export function plainPageKeys(place: string): PageKeys {
  return keysOf(place, [[], undefined, 1, 'normal', true]);
}

function keysOf(place: string, terms: Terms): PageKeys {
  const keyAt = (path: string): string => digest([[path, place], ...terms]);
  return [keyAt(pagePath()), keyAt(`${pagePath()}index.html`)];
}
