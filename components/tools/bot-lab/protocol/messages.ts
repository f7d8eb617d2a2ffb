/** What the page and a sandbox's worker say to each other. */

export const CODE_LANGUAGES = ['javascript', 'python'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** Where `bot-lab.js` leaves its `workerScript`, for the demo site's own sandboxes. */
export const JAVASCRIPT = 'recess-games:javascript';
/** Where `python.js` leaves its runtime. A page that is still fetching it may leave a promise. */
export const PYTHON = 'recess-games:python';

export interface PythonRuntime {
  /** The worker's. */
  script: string;
  files: PythonFiles;
}

/** The first two are gzipped, in base 64. */
export interface PythonFiles {
  wasm: string;
  library: string;
  lock: string;
}

/** `game` and `move` count from 1. A lane holds one game at a time. */
export interface Question {
  lane: number;
  game: number;
  move: number;
  view: unknown;
}

/**
 * A list of questions as JSON. Python is first sent its files, with the code whose imports to load,
 * and then the code of each run.
 */
export type WorkerRequest = string | { files?: PythonFiles; code: string };

/** What a program may count on elsewhere, and does not have in the lab. */
export const LACKS = [
  'exit',
  'feature',
  'files',
  'input',
  'module',
  'network',
  'threads',
  'window',
] as const;

export interface Lack {
  kind: (typeof LACKS)[number];
  /** Of the feature or the module. */
  name?: string;
}

/**
 * One for each question, in order. A move's `text` is as its own language shows it, and its `line`
 * returned it. Lines count from the top of the student's code.
 */
export type Answer =
  | { type: 'move'; move: unknown; text: string; line?: number }
  | { type: 'threw'; text: string; line?: number; lack?: Lack }
  | { type: 'no-bot' };

/** Sent as JSON. `busy` is what to tell if the move is cut short: an unfinished print, and a line. */
export type Reply =
  | Answer
  | { type: 'log'; text: string }
  | { type: 'busy'; text: string; line?: number }
  | { type: 'crashed'; text: string; line?: number }
  | { type: 'loading'; share: number }
  | { type: 'ready' }
  | { type: 'blocked' };
