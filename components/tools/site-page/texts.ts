import type { Catalog } from '../../platform/index.js';

export const catalog = {
  name: 'site',
  en: {
    'page.play': 'Play',
    'page.teach': 'Embed & teach',
    preferences: 'Language and theme',
    done: 'Done',
    allGames: 'All games',
    today: 'Today',
    givenUp: 'Given up',
    todaysResults: 'Today’s results',
    nextGame: 'Next: {game}',
    language: 'Language',
    theme: 'Theme',
    'theme.auto': 'Auto',
    'theme.light': 'Light',
    'theme.dark': 'Dark',
    headline: 'Time for a break.',
    tagline: 'Play the classics here, or put them on your page with one tag.',
    footer: 'Free under the MIT licence. No accounts, no tracking.',
    manual: 'Manual',
    noSuchGame: 'There is no game “{name}”. Use one of: {games}.',
    unreachable: 'Part of this page could not be loaded. Check the connection.',
    'unreachable.action': 'Try again',
    outdated: 'The site has been updated. Reload the page to open this.',
    'outdated.action': 'Reload',
    build: 'Build a stage',
    'build.detail': 'And share it',

    embedTitle: 'Put a game on your page',
    embedLead: 'A game, a diagram or a graded assignment, with no code to write.',

    labTitle: 'Write a bot',
    labLead: 'A bot is one function: it is shown the game and answers with a move.',

    gradeTitle: 'Grade a class',
    gradeLead:
      'Games are replayed by the rules and bots are run, in this browser. Nothing is uploaded.',
  },
} satisfies Catalog;
