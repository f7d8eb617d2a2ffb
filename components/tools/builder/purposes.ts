/** What an author can set out to make, and the fields that each such thing has. */
import { GAMES } from '../../games.js';
import { kebabCase } from '../../platform/index.js';
import { subjectOf } from '../bot-lab/engine/index.js';
import { GRIDS, type Values } from '../site-page/index.js';
import { PIECES } from './painter/pieces.js';
import { definitionOf, kindsOf } from './reading.js';
import { RIGHT_ANSWERS } from './right-answers.js';
import { ASSIGNMENTS, DIAGRAMS, PAINTINGS } from './starting-points.js';

export const PURPOSES = [
  'game',
  'puzzle',
  'map',
  'diagram',
  'exercise',
  'replay',
  'assignment',
] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Form {
  /** The fields in sight, in order. */
  readonly main: readonly string[];
  /** Those under "More rules" and "More settings". */
  readonly rules: readonly string[];
  readonly settings: readonly string[];
  /** A replay's, which stand under the preview. */
  readonly comments?: readonly string[];
  readonly required: readonly string[];
  /** What the fields hold until the author says otherwise. */
  readonly defaults: Values;
  /** What the purpose sets, and offers no field for. */
  readonly fixed: Values;
}

/** The field that switches a painted board or map on, where there need not be one. */
export const PAINT = 'paint';

const LOOKS = ['lang', 'theme', 'id'];
const PLAY = ['hints', 'toolbar', 'sound', 'storage', ...LOOKS];
/** The attributes that make a tag something else than a game. */
const NOT_OF_A_GAME = [
  'goal',
  'diagram',
  'answer',
  'right',
  'wrong',
  'replay',
  'at',
  'marks',
  'side',
];
const EMPTY: Form = { main: [], rules: [], settings: [], required: [], defaults: {}, fixed: {} };

export function gamesFor(purpose: Purpose): string[] {
  const suits = (game: string): boolean =>
    ({
      game: true,
      puzzle: paintedOptionOf(game) === 'board',
      map: paintedOptionOf(game) === 'map',
      diagram: game in DIAGRAMS,
      exercise: game in RIGHT_ANSWERS,
      replay: true,
      assignment: true,
    })[purpose];
  return [...GAMES.keys()].filter(suits);
}

export function fieldsOf({ main, rules, settings, comments = [] }: Form): string[] {
  return [...main, ...rules, ...settings, ...comments];
}

/** The option of a game's rules that is a grid, if the painter has that game's pieces. */
export function paintedOptionOf(game: string): string | undefined {
  return game in PIECES ? optionsOf(game).find((name) => GRIDS.includes(name)) : undefined;
}

export function formFor(purpose: Purpose, game: string, isPainted: boolean): Form {
  const grid = paintedOptionOf(game);
  const canPaint = paintFields(game, isPainted);
  const painted = isPainted && grid ? [grid] : [];
  const painting = isPainted ? PAINTINGS[game] : {};
  const opponents = definitionOf(game).people > 1 ? ['players', 'level'] : [];
  const ofGame = (...names: string[]): string[] => names.filter((name) => name in kindsOf(game));
  const withRules = (form: Partial<Form>): Form => {
    const isShown = (name: string): boolean => !!form.main?.includes(name) || name === grid;
    return { ...EMPTY, rules: optionsOf(game).filter((name) => !isShown(name)), ...form };
  };

  switch (purpose) {
    case 'game': {
      const main = ['preset', 'mode', ...opponents, 'seed', ...canPaint];
      const elsewhere = [...main, ...optionsOf(game), ...NOT_OF_A_GAME, 'players', 'level'];
      const others = Object.keys(kindsOf(game)).filter((name) => !elsewhere.includes(name));
      const settings = [...others, 'id'];
      return withRules({ main, settings, required: painted, defaults: painting });
    }
    case 'puzzle':
      return {
        main: ['board', 'line', 'moves', 'caption'],
        rules: ['preset', 'colors', 'scoring'],
        settings: PLAY,
        required: ['board'],
        defaults: PAINTINGS[game],
        fixed: { spawn: '0' },
      };
    case 'map':
      return withRules({
        main: ['map', 'preset', 'players', 'enemies', 'lives', 'caption'],
        settings: ['seed', 'level', ...PLAY],
        required: ['map'],
        defaults: PAINTINGS[game],
      });
    case 'diagram':
    case 'exercise': {
      const question =
        purpose === 'exercise' ? [...ofGame('line'), 'answer', 'right', 'wrong'] : [];
      return {
        ...EMPTY,
        main: ['diagram', 'caption', ...question, 'marks', ...ofGame('heat', 'fleet')],
        rules: 'fleet' in kindsOf(game) ? ['preset', 'touching'] : [],
        settings: LOOKS,
        required: purpose === 'exercise' ? ['diagram', 'answer'] : ['diagram'],
        defaults: DIAGRAMS[game],
      };
    }
    case 'replay':
      return {
        ...EMPTY,
        main: ['replay', 'at', ...ofGame('side'), 'caption'],
        settings: ['marks', ...ofGame('heat'), 'toolbar', 'sound', ...LOOKS],
        required: ['replay'],
      };
    case 'assignment': {
      const { limit = [], defaults = {} } = ASSIGNMENTS[game] ?? {};
      const task = ['preset', ...ofGame('solo', 'stage'), ...canPaint, 'seed', ...limit];
      return withRules({
        main: ['heading', 'instructions', ...task, 'goal', 'count'],
        settings: [
          ...opponents.filter((name) => name === 'level'),
          'toolbar',
          'sound',
          'caption',
          ...LOOKS,
        ],
        required: [...painted, ...limit],
        defaults: { ...defaults, ...painting },
        // Help would cost a student the grade.
        fixed: { hints: 'off' },
      });
    }
  }
}

/** The form of an assignment to write a bot. */
export function labFormFor(game: string, isPainted: boolean): Form {
  const { name = game, limit } = subjectOf(game) ?? {};
  const isSolo = 'solo' in kindsOf(game);
  const task = [
    'preset',
    ...(isSolo ? ['solo'] : []),
    ...paintFields(game, isPainted),
    'games',
    'seed',
    ...(limit ? ['moves'] : []),
  ];
  const isShown = (option: string): boolean =>
    task.includes(option) || GRIDS.includes(option) || option === limit?.option;
  return {
    main: ['heading', 'instructions', 'code-language', 'starter', ...task, 'goal', 'count'],
    rules: optionsOf(game).filter((option) => !isShown(option)),
    settings: [...(definitionOf(game).people > 1 ? ['level'] : []), 'caption', ...LOOKS],
    required: task.filter((field) => GRIDS.includes(field)),
    defaults: {
      ...(isSolo && { solo: 'on' }),
      ...(isPainted && PAINTINGS[game]),
    },
    fixed: { game: name },
  };
}

function paintFields(game: string, isPainted: boolean): string[] {
  const grid = paintedOptionOf(game);
  return grid ? [PAINT, ...(isPainted ? [grid] : [])] : [];
}

function optionsOf(game: string): string[] {
  return Object.keys(definitionOf(game).rules.options).map(kebabCase);
}
