import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    results: 'Best results',
    date: 'Date',
    'result.won': 'won',
    'result.lost': 'lost',
    'result.repeat': 'repeat',
    noResults: 'No results yet under these rules.',
    statistics: 'Statistics',
    chooseMode: 'Mode',
    recentScores: 'Recent scores',
    loadProgress: 'Load a file',
    whyBackup: 'A browser may clear your progress: Safari does after a week without a visit.',
    'progress.loaded': 'The file’s progress has been added to yours.',
    'progress.notProgress': 'That is not a progress file, or it is damaged. Nothing was changed.',
    'progress.newerProgress': 'That file is from a newer version. Nothing was changed.',
    'progress.noRoom': 'The browser’s storage has no room for that. Nothing was changed.',
  },
} satisfies Catalog;

export type Context<G extends GameTypes> = FeatureContext<G, keyof typeof catalog.en>;
