import type { LinesTypes } from '../../games/lines/types.js';
import type { ElementKey } from '../element/texts.js';
import type { ViewContext } from '../element/view.js';
import type { Catalog } from '../platform/texts/catalog.js';
import type { Translate as TranslateKeys } from '../platform/texts/texts.js';

/** A refusal's or an outcome's reason is the key of its text. */
export const catalog = {
  name: 'linesBoard',
  en: {
    title: 'Lines',
    undo: 'Undo',
    music: 'Music',
    search: 'Path search',
    next: 'Next',
    best: 'Best',
    time: 'Time',
    ok: 'Play again',

    preset: 'Difficulty',
    'preset.easy': 'Easy',
    'preset.standard': 'Normal',
    'preset.classic': 'Hard (classic)',
    columns: 'Columns',
    rows: 'Rows',
    colors: 'Colours',
    line: 'Balls in a line',
    spawn: 'New balls',
    opening: 'Balls at the start',
    preview: 'Next balls',
    'preview.board': 'On the board',
    'preview.colors': 'Colours only',
    'preview.off': 'Hidden',
    scoring: 'Scoring',
    'scoring.balls': 'A point a ball',
    'scoring.classic': 'Length bonus',
    board: 'Board',
    moves: 'Move limit (0: none)',

    'color.1': 'red',
    'color.2': 'blue',
    'color.3': 'yellow',
    'color.4': 'green',
    'color.5': 'purple',
    'color.6': 'orange',
    'color.7': 'cyan',
    'color.8': 'white',
    'color.9': 'black',
    ball: '{color} ball',
    free: 'free',
    place: 'row {row}, column {column}',

    goal: 'Line up {line} balls of one colour.',
    puzzle: 'Clear the board.',
    'no-ball': 'Pick a ball.',
    aim: 'Now pick a free cell.',
    'no-path': 'No free path leads there.',
    watching: 'A bot is playing.',
    hinted: 'Try the marked move.',
    searching: 'Step {step}. Cells reached: {count}.',
    selected: 'Selected: {what}.',
    deselected: 'Deselected.',
    moved: 'Moved: {what}.',
    landed: 'New: {what}.',
    cleared: 'Balls cleared: {count}. Points: +{points}.',
    undone: 'Move undone.',

    over: 'Game over',
    won: 'Solved!',
    'board-full': 'The board is full: the game is lost.',
    'board-empty': 'The board is clear.',
    'move-limit': 'No moves left.',

    helpMove: 'Pick a ball, then a free cell. The ball needs a free path, with no diagonal steps.',
    helpLine: 'A row, column or diagonal of {line} or more of one colour vanishes and scores.',
    helpSpawn: 'Any other move brings new balls. Do not let the board fill up!',
    helpSmall: 'Small balls show where new ones will land.',
    helpKeys: 'Keys: arrows and Enter.',

    pitch: 'Line up five balls before the board fills.',
    'mode.classic': 'Classic',
    'mode.classic.detail': 'Seven colours, 9×9',
    'mode.relaxed': 'Relaxed',
    'mode.relaxed.detail': 'Five colours, more room',
    'mode.daily.detail': 'A sprint of 50 moves',
    'mode.puzzles': 'Puzzles',
    'mode.puzzles.detail': 'Clear the board',
    entry: 'Puzzle {n}',
    allEntries: 'All puzzles',
    nextEntry: 'Next puzzle',
    parMoves: { one: 'Par: {count} move', other: 'Par: {count} moves' },
    hopeless: 'This puzzle can no longer be won. Go back, or start again.',
    longestLine: 'Longest line',
    movesMade: 'Moves',
    ballsCleared: 'Balls cleared',

    'exercise.pick': 'Pick a ball, then a free cell.',

    'task.win': 'Task: clear the board',
  },
} satisfies Catalog;

export type Key = keyof typeof catalog.en;
export type Translate = TranslateKeys<Key | ElementKey>;
export type Context = ViewContext<LinesTypes, Key>;
