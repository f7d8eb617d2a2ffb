import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    entry: 'No. {n}',
    allEntries: 'All',
    nextEntry: 'Next',
    doneCount: 'Done',
    wonOf: '{count} of {all} done',
    stars: { one: '{count} star of 3', other: '{count} stars of 3' },
  },
} satisfies Catalog;

export type Context<G extends GameTypes, View = unknown> = FeatureContext<
  G,
  keyof typeof catalog.en,
  View
>;
