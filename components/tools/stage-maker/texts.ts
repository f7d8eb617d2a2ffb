import type { ElementKey } from '../../element/index.js';
import type { Catalog, Translate as TranslateKeys } from '../../platform/index.js';

export const catalog = {
  name: 'stageMaker',
  en: {
    clear: 'Clear the field',
    test: 'Test',
    edit: 'Back to painting',
    share: 'Share',
    'lacks.B': 'There is no base to defend. Place one.',
    'lacks.1': 'Your tank has no place to start. Place Player 1.',
    'lacks.E': 'There is nobody to fight. Place an enemy.',
    cutOff: 'You cannot get at the enemy on {cell}. Open a way through the steel or water.',
    locked: 'Paint a maze, then win it to get a link for your friends.',
    won: 'You have won this stage!\nScore to beat: {score}',
    invite: 'Challenge a friend',
    link: 'Link to your stage',
    send: 'Send…',
    localLink: 'This copy of the site is not on the internet, so the link opens only here.',
    fromDisk:
      'This copy of the site is a file, so this is only the end of a link. Your friend opens their own copy, and pastes it into the address after “.html”.',
    notStored: 'The browser’s storage is full or blocked. A reload will lose this stage.',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
export type Translate = TranslateKeys<Key | ElementKey>;
