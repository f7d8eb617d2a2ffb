import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    share: 'Share',
    copyRecord: 'Copy the record',
    copyReplay: 'Copy a replay link',
    copyChallenge: 'Copy a challenge link',
    challenge: 'Challenge',
    toBeat: 'Score to beat: {score}',
    beaten: 'You beat the challenge’s {score}!',
    equalled: 'Level with the challenge’s {score}.',
    unbeaten: 'The challenge’s {score} still stands.',
  },
} satisfies Catalog;

export type Context<G extends GameTypes> = FeatureContext<G, keyof typeof catalog.en>;
