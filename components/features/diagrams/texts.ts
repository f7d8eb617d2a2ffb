import type { ElementKey } from '../../element/texts.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    diagramOf: '{game}: a diagram of {columns} by {rows}',
    'exercise.right': '✓ Right!',
    'exercise.wrong': '✗ Not that one.',
    'exercise.shown': 'Here is the answer.',
    showAnswer: 'Show answer',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en | ElementKey;
