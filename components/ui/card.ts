import type { CSSResult, TemplateResult } from 'lit';
import type { Catalog } from '../platform/texts/catalog.js';

/** A game in the demo site's arcade: `card` in its `card/index.ts`, which imports none of its rules. */
export interface Card {
  /** With `title`, `pitch`, and for each mode `card.<name>` or else `mode.<name>`. */
  readonly catalog: Catalog;
  /** Those that have a button. The first is the main one, and `online` leads to a friend. */
  readonly modes: readonly string[];
  /** Of its daily challenge, if it has one. */
  readonly medals?: { readonly marks: readonly [number, number, number] };
  /** The mode whose entries earn stars, and how many it has. */
  readonly collection?: { readonly mode: string; readonly size: number };
  /** Of the main button, if it is not white on blue. */
  readonly colors?: { readonly ground: string; readonly text: string };
  readonly picture?: Picture;
}

/** The cells along each side of a scene. */
export const SIDE = 11;

/**
 * A square scene in a game's own art. A card crops a cell from each edge, and on a phone shows only
 * the three middle rows, so the action belongs there.
 */
export interface Picture {
  readonly styles: CSSResult[];
  draw(): TemplateResult;
}

/** Each character of a scene's rows, with its cell. */
export function cellsOf(rows: string[]): { x: number; y: number; mark: string }[] {
  return rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
}
