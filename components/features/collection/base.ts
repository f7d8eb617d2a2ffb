import type { GameTypes } from '../../../games/core/rules.js';
import { collectionStyles } from '../../../styles/features/collection/entries.js';
import type { Feature, FeatureContext } from '../../element/feature.js';
import type { Summary } from '../../ui/figures.js';
import { standingIn, summaryOf, type Entries } from './awards.js';
import { catalog, type Context } from './texts.js';

export interface CollectionFeature<G extends GameTypes, View> extends Feature<G, View> {
  /** For the game's list of modes. */
  readonly mode: Entries<G>['mode'] & {
    standing(context: Context<G>): string | undefined;
    choose(context: FeatureContext<G, string, View>, people: number): void;
  };
  /** For the statistics. */
  summary(context: Context<G>): Summary;
}

/** What every kind of collection has. `choose` lets the player pick an entry. */
export function collectionOf<G extends GameTypes, View>(
  entries: Entries<G>,
  choose: (context: FeatureContext<G, string, View>, people: number) => void,
  join: NonNullable<Feature<G, View>['join']>,
): CollectionFeature<G, View> {
  return {
    name: 'collection',
    catalog,
    styles: collectionStyles,
    mode: { ...entries.mode, choose, standing: (context) => standingIn(context, entries) },
    summary: (context) => summaryOf(context, entries),
    join,
  };
}
