// The build and the development server make these from the exports of components/index.ts, which
// cannot be imported without bringing in every game.

declare module 'listed:tags' {
  export const TAGS: readonly string[];
}

declare module 'listed:cards' {
  /** By tag. A game with no `card/index.ts` has none. */
  export const CARDS: Readonly<Record<string, import('../ui/index.js').Card | undefined>>;
}
