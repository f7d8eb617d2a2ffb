/** What the parts of the block share. */
import { textOf } from './choices.js';
import type { Key } from './texts.js';

/** As in plugin/block.json. */
export const BLOCK = 'recess-games/game';

/** That of WordPress's own menus, which may not be the site's. */
export const LANGUAGE = document.documentElement.lang;

export function t(key: Key): string {
  return textOf(key, LANGUAGE);
}

/** Of a part of the form. */
export interface FieldProperties {
  readonly shortcode: string;
  onChange(shortcode: string): void;
}
