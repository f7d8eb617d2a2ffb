import type { Catalog, Translate as TranslateKeys } from '../../platform/index.js';

export const catalog = {
  name: 'painter',
  en: {
    undo: 'Undo',
    redo: 'Redo',
    painting: 'Painting',
    brushes: 'Brushes',
    'brush..': 'Empty',
    'brush.scroll': 'Scroll',
    'brush.ring': 'Ring',
    'brush.arrow': 'Arrow',
    'brush.box': 'Box',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
export type Translate = TranslateKeys<Key>;
