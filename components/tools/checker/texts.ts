import type { ElementKey } from '../../element/texts.js';
import type { Catalog } from '../../platform/texts/catalog.js';
import type { Slots, Translate as TranslateKeys } from '../../platform/texts/texts.js';

export const catalog = {
  name: 'checker',
  en: {
    entries: 'The class’s sheet',
    entriesHint: 'Paste rows with a name and a record, or drop a CSV, text or .xlsx file here',
    openFile: 'Open a file',
    hasHeading: 'It has a heading row',
    notUtf8:
      '“{name}” is not UTF-8 text. Choose the encoding in which the names read right, or save the sheet as “CSV UTF-8” or .xlsx.',
    chooseEncoding: 'Choose an encoding',
    notSheet: '“{name}” cannot be read as a sheet. Save it as “CSV UTF-8” or .xlsx.',
    tooLarge: 'That is more than {megabytes} MB or {cells} cells. Check it in parts.',
    strayQuote:
      'A quotation mark in row {row} does not enclose a whole cell, so all quotation marks are read as plain text.',
    empty: 'There is no student in this sheet.',
    checking: 'Checking',
    assignment: 'The assignment',
    assignmentHint: 'Paste its tag, its link or a model record, or drop its HTML file',
    goal: 'Goal',
    noAssignment: 'Without the assignment there are no grades.',
    notAssignment:
      'That is no game’s tag, link or record. For a link to your own page, paste the tag from that page.',
    labAssignment:
      'A record does not show what code played it. Grade a bot by measuring its code in the lab.',
    badAssignment: 'The assignment cannot be used. {cause}',
    played: '{game}: {rules}, seed “{seed}”.',
    anySeed: '{game}: {rules}.',
    comma: ', ',
    'count.match': { one: '{count} matches', other: '{count} match' },
    'count.checked': '{count} checked',
    'count.differ': { one: '{count} differs', other: '{count} differ' },
    'count.copy': { one: '{count} possible copy', other: '{count} possible copies' },
    'count.unreadable': '{count} unreadable',
    'count.missing': '{count} with no record',
    histogram: 'Students by score',
    bin: { one: 'Score {scores}: {count} student', other: 'Score {scores}: {count} students' },
    exportCsv: 'Export CSV',
    column: 'Column {number}',
    outcome: 'Outcome',
    score: 'Score',
    grade: 'Grade %',
    remarks: 'Remarks',
    previousRows: 'Previous rows',
    nextRows: 'Next rows',
    shownRows: '{from}–{to} of {count}',
    'outcome.won': 'Won',
    'outcome.lost': 'Lost',
    'outcome.draw': 'Draw',
    'outcome.limit': 'Reached the limit',
    'outcome.over': 'Game over',
    'outcome.unfinished': 'Unfinished',
    noRecord: 'No record',
    badRecord: 'Unreadable',
    'damaged-record': 'The record is cut off or altered.',
    'illegal-record': '{cause}',
    'large-record': 'The record is too large.',
    'newer-record': 'The record is from a newer version.',
    'wrong-game': 'The record is of an unknown game.',
    several: '{count} records, with scores {scores}.',
    'counts.best': 'The best counts.',
    'counts.first': 'The first counts.',
    'counts.last': 'The last counts.',
    attempt: 'Attempt {n}.',
    notFirst: 'Attempt {n} has no grade: only the first counts.',
    handedInBy: 'Handed in as {name}.',
    noGoal: 'Without a goal there are no grades.',
    otherGame: 'Another game: {game}.',
    otherSeed: 'Another seed: “{seed}”.',
    otherRules: 'Other rules: {rules}.',
    otherPlayers: 'Not against the opponent that was set.',
    sameMoves: 'Possible copy: the same moves as {names}.',
    nearMoves: 'Possible copy: nearly the same moves as {names}.',
    assisted: 'Played with help, or by a bot as in the lab.',
    alteredMove: 'Move {move} is not the one the computer would have made.',
    otherRevision: 'Another revision of the bot played, so its moves cannot be checked.',
    noComputer: 'No computer played in this game.',
    perfect: 'Not one miss: this game may have been played before.',
    proves:
      'A replay proves that these legal moves reach this score under these rules and this seed.',
    provesNot:
      'It does not prove who made the moves, or after how many tries. A record reveals its seed, so the game can be rehearsed, and the mark for help can be removed by anyone who can program.',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
export type Translate = TranslateKeys<Key | ElementKey>;
/** Something to say, in whichever language the page has when it is shown. */
export type Phrase = [key: Key, slots?: Slots];
