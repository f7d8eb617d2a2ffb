import type { Catalog } from '../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    close: 'Close',
    problem: 'Error:',
    copied: 'Copied.',
    copyByHand: 'Copy this text:',
    scoreText: { one: '{count} point', other: '{count} points' },
    'mark.ring': 'Ring on {from}',
    'mark.arrow': 'Arrow from {from} to {to}',
    'mark.box': 'Box from {from} to {to}',
    'mark.red': 'red',
    'mark.green': 'green',
    'mark.blue': 'blue',
    'mark.yellow': 'yellow',
  },
} satisfies Catalog;

export type UiKey = keyof typeof catalog.en;
