import type { Catalog } from '../../platform/index.js';

export const catalog = {
  name: 'teach',
  en: {
    title: 'Put the games to work',
    lead: 'Each game is an HTML tag. The examples on this page are live: try them.',

    blog: 'For a blog',
    'blog.lead':
      'Paste in a game, a diagram, a replay with your comments, or a position for your readers to solve. It works in WordPress and in Markdown.',
    'blog.action': 'Build an embed',
    'blog.caption': 'Clear a line in one move.',
    'blog.right': 'Yes, that makes four.',

    class: 'For a class',
    'class.lead':
      'Set a goal, and download the assignment as one file. Moodle gets the grades by itself. Elsewhere, students hand in their games, and Grade replays them by the rules.',
    'class.action': 'Set an assignment',
    grade: 'Grade a class',

    code: 'For a programmer',
    'code.lead':
      'A bot is one function: it is shown the game, and answers with a move. This one shoots at the first closed cell. Can yours do better, in JavaScript or Python?',
    'code.action': 'Open the bot lab',
    run: 'Run this bot',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
