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
    'make.replay': 'Replay',
    'make.replay.detail': 'A game with comments',
    'make.assignment': 'Assignment',
    'make.assignment.detail': 'Graded, for a class',
    game: 'Game',
    startOver: 'Start over',

    loadTag: 'Load a tag',
    pasteHere: 'Paste a tag, a shortcode, an iframe or a link',
    load: 'Load',
    noTag: 'There is no game’s tag in that text. It should begin like <lines-board …>.',
    notOurs: 'There is no game “{name}”. Nothing was changed.',
    leftOut: 'Left out, having no field here: {names}.',
    replaced: 'This link has taken the place of your own work in this form. Undo brings that back.',
    onlyText: 'Of what is inside the tag, only the plain text is kept.',

    unset: 'Default',
    moreSettings: 'More settings',
    'field.seed': 'Seed',
    'example.seed': 'week 3, or daily',
    'field.mode': 'Opens on',
    'mode.menu': 'Start screen',
    'field.demo': 'A bot plays',
    'demo.off': 'No',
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
    'otherAnswer.sea-battle':
      'One of your answers is not a hottest cell. It still counts as right.',
    'otherAnswer.lines-board': 'One of your answers clears no line. It still counts as right.',
    'fill.sea-battle': 'Fill in the hottest cells',
    'fill.lines-board': 'Fill in the moves that clear a line',

    'field.replay': 'Record, or a link to a replay',
    needRecord: 'Paste a record. To get one, finish a game and choose Share.',
    'field.side': 'Ships shown',
    'side.both': 'All',
    'side.first': 'What player 1 knew',
    'side.second': 'What player 2 knew',
    'field.marks.replay': 'Marks at every move',
    'field.commentAt': 'Comment at move {step}',
    'example.comment': 'Step to a move, and write here',
    'field.marksAt': 'Marks at move {step}',
    howToMark: 'Press a cell for a ring, or drag for an arrow.',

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
    correctFirst: 'Put this right first:',
    'save.page': 'One HTML file',
    'save.zip': 'SCORM 1.2 zip',
    'save.plugin': 'WordPress plugin',
    place: 'Where will it go?',
    'place.page': 'A web page',
    'place.wordpress': 'WordPress',
    'place.markdown': 'A Markdown site',
    'place.moodle': 'Moodle',
    'place.canvas': 'Canvas',
    'place.file': 'A file',
    'place.link': 'A link',
    guide: 'The guide',
    'step.copy': 'Copy this.',
    'step.scriptBeside': 'Save this, and upload it to the folder of your page.',
    'step.pasteHtml': 'Paste it into the HTML of your page.',
    'step.plugin':
      'Once for your site: save the plugin. In WordPress choose Plugins, Add New, Upload Plugin, and activate it.',
    'step.pluginElsewhere':
      'Once for your site: install recess-games-wordpress.zip, which comes with the full site and each release.',
    'step.pasteBlock':
      'In a post, add the block Recess Games and paste it there. In the Classic editor, paste it into the text.',
    'step.noPython': 'Link to it from your post. Python is too large for the plugin.',
    'step.scriptInSite':
      'Once for your site: save this, and add it to the scripts that your site loads.',
    'step.pasteMarkdown': 'Paste it into your post, with an empty line before and after.',
    'step.saveZip': 'Save the package.',
    'step.zip.moodle':
      'In your course choose Add an activity, SCORM package, and drop the zip there. Grades go to the gradebook.',
    'step.zip.canvas':
      'In your course open SCORM, upload the zip, and import it as a graded assignment. If there is no SCORM, ask your administrator to turn it on.',
    'step.frame.moodle':
      'In a Page, choose View, Source code in the editor, paste it there, and save.',
    'step.frame.canvas': 'In a page, press </> under the editor, paste it there, and save.',
    'step.savePage': 'Save the file. It holds everything, and works offline.',
    'step.file.moodle': 'In your course choose Add an activity, File, and drop it there.',
    'step.file.canvas': 'Upload it to your course’s Files, and link to it from a page or a module.',
    'step.sendFile': 'Send it, or put it wherever people can open it in a browser.',
    'step.copyLink': 'Copy the link.',
    'step.sendLink':
      'Put it in a mail, a chat or a forum, or give it to a site that embeds an address.',
    'step.noLink': 'No link can carry this to your readers. Save it as a file, and upload that.',
    pictures: 'As a picture',
    withPicture: 'Show the picture where scripts do not run',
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
