/** Those who are measured or matched: students' bots, each in its own sandbox, and the built-in ones. */
import type { Level } from '../../../../games/core/rules.js';
import { published } from '../../../platform/index.js';
import {
  builtIn,
  Failure,
  lanesFor,
  Launcher,
  measure,
  type Contender,
  type Exercise,
  type Run,
  type Source,
  type workerScript,
} from '../../bot-lab/engine/index.js';
import { JAVASCRIPT } from '../../bot-lab/protocol/index.js';
import { LAB, loadElement, loadOrTell, loadPython } from '../../site-page/index.js';
import type { Result } from './marks.js';

/** What a grading or a tournament needs to run. */
export interface RunContext {
  /** Where the sandboxes' hidden frames go. */
  parent: ParentNode;
  /** Stops it. */
  signal: AbortSignal;
  /** What a student's bot may think for in all, in one measurement or one match. */
  seconds: number;
}

export type Player = StudentBot | BuiltIn;

export class BuiltIn {
  readonly level: Level;

  constructor(level: Level) {
    this.level = level;
  }

  start(exercise: Exercise, { signal }: RunContext): Promise<Contender> {
    return Promise.resolve(builtIn(exercise, this.level, signal));
  }
}

export class StudentBot {
  readonly name: string;
  readonly source: Source;
  /** The parser for JavaScript is large, so it comes from the lab's script. */
  readonly #launcher = new Launcher(
    (code) => published<typeof workerScript>(JAVASCRIPT)?.(code) ?? { type: 'no-start' },
  );
  #run: Run | undefined;

  constructor(name: string, source: Source) {
    this.name = name;
    this.source = source;
  }

  /** Starts the code if it is not running. Rejects with a `Failure` if it cannot start. */
  async start(exercise: Exercise, { parent, signal, seconds }: RunContext): Promise<Contender> {
    if (this.source.language === 'python') loadPython();
    else await loadOrTell(() => loadElement(LAB));
    const ignore = (): void => {};
    const host = { parent, signal, print: ignore, onLoading: ignore };
    const run = (this.#run ??= await this.#launcher.launch(this.source, host));
    const lanes = lanesFor(exercise);
    let millisecondsLeft = seconds * 1000;
    return {
      lanes,
      returned: run.returned,
      bot(game, lane) {
        const ask = run.bot(game, lane);
        return async (view) => {
          const asked = performance.now();
          const move = await ask(view);
          millisecondsLeft -= (performance.now() - asked) / lanes;
          if (millisecondsLeft < 0) throw new Failure({ type: 'out-of-time' });
          return move;
        };
      },
    };
  }

  /** The code starts afresh at the next `start`. */
  endRun(): void {
    this.#run?.end();
    this.#run = undefined;
  }

  close(): void {
    this.endRun();
    this.#launcher.close();
  }
}

export function measureAlone(
  player: Player,
  exercise: Exercise,
  context: RunContext,
  onProgress: (share: number) => void,
): Promise<Result> {
  context.signal.throwIfAborted();
  return withPlayers([player], context, () =>
    player
      .start(exercise, context)
      .then((bot) => measure(exercise, bot, onProgress))
      .catch(asFailure),
  );
}

/** Closes the players' sandboxes when the work is done or stopped. */
export function withPlayers<Done>(
  players: Player[],
  { signal }: RunContext,
  work: () => Promise<Done>,
): Promise<Done> {
  const close = (): void => {
    for (const player of players) if (player instanceof StudentBot) player.close();
  };
  // Not only at the end, since a Python that is loading would keep the work waiting.
  signal.addEventListener('abort', close);
  return work().finally(close);
}

/** A bot's own failure is a result. Any other error is ours, or the stop. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
