/** What the page and a sandbox's worker say to each other. */

export const CODE_LANGUAGES = ['javascript', 'python'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const MOST_LINES_PER_MOVE = 100;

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

/** A list of questions as JSON. Python is first sent its files, and then the code of each run. */
export type WorkerRequest = string | { files: PythonFiles } | { code: string };

/** One for each question, in order. `lines` count from the top of the script, innermost first. */
export type Answer =
  | { type: 'move'; move: unknown }
  | { type: 'threw'; text: string; lines: number[] }
  | { type: 'no-bot' };

export type Reply =
  | Answer
  | { type: 'log'; text: string }
  | { type: 'crashed'; text: string }
  | { type: 'loading'; share: number }
  | { type: 'ready' }
  | { type: 'blocked' };
