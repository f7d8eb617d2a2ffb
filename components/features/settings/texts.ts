import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    settings: 'Settings',
    locked: 'This page has locked the rules.',
    lockedByMode: 'This mode has its own rules.',
    misfit: '“{name}” does not fit these rules.',
    resetSettings: 'Reset',
    badNumber: '{name}: enter a whole number from {min} to {max}.',
    badList: '{name}: enter up to {most} whole numbers from {min} to {max}.',
    tooMany: '{name}: at most {max} with the other rules as they are.',
    endless: 'With none, the game could never end.',
    unapplied: 'Use the new settings?',
    unappliedDetail: 'They take effect in a new game.',
    dropChanges: 'Discard',
    seed: 'Game',
    'seed.fresh': 'Random',
    'seed.daily': 'Same for all today',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
export type Context<G extends GameTypes, View> = FeatureContext<G, Key, View>;
