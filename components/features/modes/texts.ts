import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    tryLevel: 'Play {level}',
  },
} satisfies Catalog;

/** A game whose modes ask how many play has the last. */
export type Key = keyof typeof catalog.en | 'secondPlayer';
