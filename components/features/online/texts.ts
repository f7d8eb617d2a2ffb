import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    'mode.online': 'Online',
    'mode.online.detail': 'With a friend, by link',
    discardDetail: 'The online game ends here, and cannot be continued.',
    'online.invite': 'Invite a friend',
    'online.join': 'Join a friend',
    'online.unloaded': 'Online play could not be loaded. Check your connection.',
  },
} satisfies Catalog;

export type Context<G extends GameTypes, View = unknown> = FeatureContext<
  G,
  keyof typeof catalog.en,
  View
>;
