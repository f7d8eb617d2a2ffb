import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    stepBack: 'Step back',
    playReplay: 'Play',
    speed: 'Speed',
    endReplay: 'Back to the game',
    previousComment: 'Previous comment',
    nextComment: 'Next comment',
  },
} satisfies Catalog;

export type Context<G extends GameTypes> = FeatureContext<G, keyof typeof catalog.en>;
