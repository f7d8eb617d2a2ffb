import { TAGS } from 'listed:tags';
import { isBuilderAddress, STAGE_MAKER } from '../tools/site-page/index.js';

/** Each page, with the element that it shows. */
export const PAGES = {
  play: 'game-arcade',
  teach: 'teach-page',
  embed: 'embed-builder',
  lab: 'lab-picker',
  grade: 'grade-page',
};
export type Page = keyof typeof PAGES;

export interface Route {
  readonly page: Page;
  /** The tag of the game whose own page it is. Without one, `play` is the arcade. */
  readonly game?: string;
  /** What a link to that game carries: `replay`, `challenge` or `join`. */
  readonly link?: URLSearchParams;
  /** The element that stands on that game's page in its place. */
  readonly maker?: string;
}

/** What the address names. A fragment that means nothing here leads to the arcade. */
export function currentRoute(): Route {
  const fragment = location.hash.slice(1);
  if (isBuilderAddress()) return { page: 'embed' };
  if (fragment === 'check' || fragment === 'class') return { page: 'grade' };
  if (Object.hasOwn(PAGES, fragment)) return { page: fragment as Page };
  if (location.hash.split('/')[0] === STAGE_MAKER.fragment)
    return { page: 'play', game: STAGE_MAKER.game, maker: STAGE_MAKER.tag };
  const parameters = new URLSearchParams(fragment);
  const link = parameters.has('in') ? parameters : undefined;
  const game = link?.get('in') ?? fragment.split('/')[0];
  return TAGS.includes(game) ? { page: 'play', game, link } : { page: 'play' };
}

/** The element that shows it. Its script is dist/site/<tag>.js. */
export function tagOf({ page, game, maker }: Route): string {
  return maker ?? (game ? 'game-page' : PAGES[page]);
}

/** In place of a mode: whichever game was left last. */
export const CONTINUE = 'continue';

export function gameFragment(tag: string, mode?: string): string {
  return mode ? `#${tag}/${mode}` : `#${tag}`;
}
