import type { Catalog } from '../../platform/index.js';

export const catalog = {
  name: 'wordpress',
  en: {
    about: 'A game, a diagram, an exercise or a commented replay.',
    game: 'Game',
    mode: 'Mode',
    'mode.menu': 'Start screen',
    own: 'Your own',
    paste: 'Or paste from the builder',
    'paste.help': 'A shortcode, a tag, an iframe or a link. You can also edit the shortcode here.',
    open: 'Open an HTML file',
    limits: 'This plugin leaves out Python and online play, to stay small enough to upload.',
    python:
      'This lab is in Python, which the plugin leaves out. Link to it instead, or choose JavaScript.',
    notOurs:
      'That holds no game of ours, so the block is unchanged. Copy all of it from the builder.',
    noPreview: 'The preview could not be loaded. The block itself is unharmed.',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
