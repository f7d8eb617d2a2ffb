import type { ElementKey } from '../../element/texts.js';
import type { Catalog } from '../../platform/texts/catalog.js';
import type { Translate as TranslateKeys } from '../../platform/texts/texts.js';

export const catalog = {
  name: 'classroom',
  en: {
    exercise: 'Exercise',
    whichGame: 'Game',
    onlyShoot: 'The bots only shoot',
    mostMoves: 'Moves in a game',
    mostTicks: 'Ticks in a game',
    goal: 'Mean to pass',
    noGoal: 'None: no grades',
    ungraded: 'Without a mean to pass there are no grades. Type one, and grade the class again.',
    secretSeed: 'Secret seed',
    seconds: 'Seconds for a bot',
    more: 'Other attributes of your lab',

    bots: 'Bots',
    dropHere: 'Drop .js and .py files here, or the zip of submissions from Moodle or Canvas.',
    chooseFiles: 'Choose files',
    removeAll: 'Remove all',
    remove: 'Remove {name}',
    botCount: { one: '{count} file', other: '{count} files' },
    manyFiles: '“{name}” holds more than {files} files. Split it.',
    largeZip: '“{name}” comes to more than {megabytes} MB. Take out what is not code.',
    badFile: '“{name}” cannot be read: it is a folder, or a damaged or encrypted zip.',
    noBots: '“{name}” holds no .js or .py file.',
    notCode: 'This is not a .js or .py file.',
    largeCode: 'The file is over {kilobytes} kB.',

    gradeAll: 'Grade the class',
    grades: 'Grades',
    saveGrades: 'Export CSV',
    finished: 'Finished.',
    staleGrades: 'The exercise has changed since these grades. Grade the class again.',
    student: 'Name',
    file: 'File',
    mean: 'Mean',
    error: 'Standard error',
    grade: 'Grade',
    percent: 'Grade, %',
    fault: 'Problem',
    line: 'Line',
    remarks: 'Remarks',
    sameCode: 'Possible copy: the same code as {names}.',
    starterCode: 'This is the starter code, unchanged.',

    tournament: 'Tournament',
    builtIn: 'Computer: {level}',
    pointsLegend: 'Points, then wins–draws–losses. A draw is half a point.',
    pressRow: 'Choose a name to watch its games.',
    seat: 'Player {number}:',
    won: 'Won',
    drew: 'Draw',
    lost: 'Lost',
  },
} satisfies Catalog;

export type Translate = TranslateKeys<keyof typeof catalog.en | ElementKey>;
