import type { ElementKey } from '../../element/index.js';
import type { Catalog, Translate as TranslateKeys } from '../../platform/index.js';

/** A field with no `field.` text is labelled by its game. */
export const catalog = {
  name: 'builder',
  en: {
    make: 'What do you want to make?',
    'make.game': 'Game',
    'make.game.detail': 'To play on your page',
    'make.puzzle': 'Puzzle',
    'make.puzzle.detail': 'A board to clear',
    'make.map': 'Map',
    'make.map.detail': 'Your own tank stage',
    'make.diagram': 'Diagram',
    'make.diagram.detail': 'A position with marks',
    'make.exercise': 'Exercise',
    'make.exercise.detail': 'Find the best move',
    'make.assignment': 'Assignment',
    'make.assignment.detail': 'Graded, for a class',
    game: 'Game',
    undo: 'Undo',
    redo: 'Redo',
    startOver: 'Start over',

    loadTag: 'Load a tag',
    pasteHere: 'Paste a tag, an iframe or its link',
    load: 'Load',
    noTag: 'There is no game’s tag in that text. It should begin like <lines-board …>.',
    notOurs: 'There is no game “{name}”. Nothing was changed.',
    leftOut: 'Left out, having no field here: {names}.',
    onlyText: 'Of what is inside the tag, only the plain text is kept.',

    unset: 'Default',
    moreSettings: 'More settings',
    'field.seed': 'Seed',
    'example.seed': 'week 3, or daily',
    'field.mode': 'Opens on',
    'mode.menu': 'Start screen',
    'field.demo': 'A bot plays',
    'demo.off': 'No',
    'field.replay': 'Record to show',
    'field.at': 'Open at move',
    'field.toolbar': 'Toolbar',
    'field.hints': 'Hints and undo',
    'field.storage': 'Saving',
    'field.lang': 'Language',
    'field.theme': 'Theme',
    'field.id': 'Name in the page (id)',
    'field.ticks': 'Time limit, in ticks (60 a second)',
    'field.moves.assignment': 'Move limit',
    'field.caption': 'Caption',

    'paint.map': 'Paint your own map',
    'paint.board': 'Paint your own board',
    painting: 'Painting',
    brushes: 'Brushes',
    'brush..': 'Empty',
    'brush.scroll': 'Scroll',
    'brush.ring': 'Ring',
    'brush.arrow': 'Arrow',
    'brush.box': 'Box',
    columns: 'Columns',
    rows: 'Rows',
    size: 'Field size',
    asText: 'The grid as text',
    needGrid: 'Paint something first.',

    solving: 'Looking for a solution…',
    solvable: { one: 'Solvable in {count} move.', other: 'Solvable in {count} moves.' },
    impossible: 'It cannot be solved.',
    impossibleWithin: {
      one: 'It cannot be solved in {count} move.',
      other: 'It cannot be solved in {count} moves.',
    },
    unknown: 'The solver gave up: it may or may not be solvable.',

    'field.marks': 'Marks',
    'example.marks': 'B2=a, A1-C3 green, D4:E5 red',
    'field.caption.exercise': 'Question',
    'field.marks.exercise': 'Marks, shown after the answer',
    'field.answer': 'Right answers',
    'field.right': 'Said after a right answer',
    'field.wrong': 'Said after a wrong answer',
    'needAnswer.sea-battle':
      'Type the right cells. The hottest can be filled in only if the fleet fits the position.',
    'needAnswer.lines-board':
      'Type the right moves, or paint a board where one move clears a line.',
    'fill.sea-battle': 'Fill in the hottest cells',
    'fill.lines-board': 'Fill in the moves that clear a line',

    'task.play': 'Students play',
    'task.bot': 'Students write a bot',
    'field.heading': 'Title',
    'field.instructions': 'Instructions',
    'field.goal': 'Goal',
    'field.count': 'Attempt that counts in a gradebook',
    'count.best': 'The best',
    'count.first': 'The first',
    'count.last': 'The last',
    sameAgain: 'Every attempt has this seed, so a second one knows the first.',
    otherAgain: 'Each later attempt has another fleet, the same for every student.',
    oneInMoodle: 'In Moodle, set Number of attempts to 1.',
    identity: 'A corrected title keeps the students’ work. For a new task, change the seed.',
    'field.code-language': 'Programming language',
    'code-language.javascript': 'JavaScript',
    'code-language.python': 'Python',
    'field.starter': 'Starter code',
    'example.starter': 'The lab’s own: a weak bot that is easy to improve',
    'field.games': 'Games to measure',
    'field.moves.lab': 'Most moves in a game',
    'field.goal.lab': 'Goal for the mean',
    botsMean: 'The built-in bots’ means. Press one to make it the goal.',
    botsScore: 'What the bots score on this seed. Press one to make it the goal.',
    botsScoreOnce: 'What the bots scored in one game. With no seed, each student gets another.',
    taskIsToWin: 'There is no goal here: a win passes.',
    needLimit: 'Set a limit above 0, so that the task ends.',
    needGoal: 'Type a goal. If the bots suggest none, the game is too short or too hard for them.',
    goalTooLow: 'Nobody can pass: even with no miss it takes {least}.',
    awaitingGoal: 'The bots are playing, to suggest a goal…',

    preview: 'Try it',
    result: 'Take it with you',
    correctFirst: 'Put this right first:',
    'save.page': 'One HTML file',
    'save.page.detail': 'Holds everything, and works offline.',
    'save.zip': 'SCORM 1.2 zip',
    'save.zip.detail':
      'Upload it to Moodle, Canvas or another LMS, and grades reach its gradebook.',
    'format.tag': 'Tag',
    'format.tag.detail': 'For a blog, a Moodle Page, or wherever scripts are allowed',
    'format.frame': 'Iframe',
    'format.frame.detail': 'For a Canvas page, or wherever scripts are stripped',
    'format.link': 'Link',
    'format.link.detail': 'For a mail, a chat or a forum',
    uploadScripts:
      'Your readers cannot load a script from here. Upload your own copy, and put its address in the snippet:',
    localAddress:
      'This address works only on this computer. Upload the HTML file, and use its address instead.',
    longAddress: 'Some servers refuse an address this long. If yours does, use the HTML file.',
    downloads: 'All the scripts',
    missingFile:
      '{name} could not be loaded, so nothing was saved. Check the connection, or use the full site.',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en | ElementKey;
export type Translate = TranslateKeys<Key>;

/** The text under a key that is put together at run time, if there is one. */
export function textIn(translate: (key: never) => string, key: string): string | undefined {
  const text = translate(key as never);
  return text === key ? undefined : text;
}
