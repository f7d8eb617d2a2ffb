import type { ReactiveController, ReactiveElement } from 'lit';
import { LEVELS, type Level } from '../../../games/core/rules.js';
import { Alarm } from '../../platform/index.js';
import type { Exercise } from './engine/exercise.js';
import { Failure, type Place } from './engine/failure.js';
import { Launcher, type Source } from './engine/launcher.js';
import type { GameName } from './engine/lessons.js';
import { builtIn, lanesFor, measure, type Contender, type Measurement } from './engine/measure.js';
import type { Run } from './engine/sandbox.js';
import type { Summary } from './engine/summary.js';
import { gamePreview, playOnPreview, recordPreview, type Preview } from './preview.js';
import { workerScript } from './worker.js';

const LINES_KEPT = 200;
/** Laying out more than this at every redraw would hold up the page. */
const CHARACTERS_KEPT = 20_000;
const REDRAW_MS = 100;

export const CONTENDERS = ['yours', ...LEVELS] as const;
export type ContenderName = (typeof CONTENDERS)[number];

export interface LabResult extends Measurement {
  game: GameName;
  /** The code that was measured. */
  code: string;
  /** The built-in bots, on the same seeds and under the same limit. */
  levels: Record<Level, Summary>;
}

export type Activity =
  | { type: 'idle' | 'watching' | 'stopped' | 'measured' }
  | { type: 'loading'; share: number }
  | { type: 'measuring'; who: ContenderName; share: number }
  | { type: 'watched'; score: number | undefined }
  | { type: 'failed'; failure: Failure };

/** Runs a student's code against one exercise, one run at a time, and keeps what came of it. */
export class Runner implements ReactiveController {
  // These two are set by `open`, which comes before anything reads them.
  exercise!: Exercise;
  preview!: Preview;
  /** The game on the preview, from 1. */
  game = 1;
  activity: Activity = { type: 'idle' };
  /** Which of the two the student last asked to see. */
  wanted: 'game' | 'chart' = 'game';
  /** The built-in levels' are kept from one measurement to the next. */
  results: Partial<Record<ContenderName, Measurement>> = {};
  /** The code that `results.yours` comes from. */
  measuredCode = '';
  output: { text: string; place: Place | undefined }[] = [];
  readonly #host: ReactiveElement;
  readonly #redraw: Alarm;
  readonly #launcher = new Launcher(workerScript);
  #run: AbortController | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#redraw = new Alarm(host);
    host.addController(this);
  }

  get busy(): boolean {
    return !!this.#run;
  }

  hostDisconnected(): void {
    this.stop();
    this.#launcher.close();
  }

  open(exercise: Exercise): void {
    this.exercise = exercise;
    this.results = {};
    this.output = [];
    this.show(1);
  }

  /** Ends any run, and puts a game on the preview at its start. */
  show(game: number): void {
    this.#end({ type: 'idle' });
    this.game = game;
    this.wanted = 'game';
    this.preview = gamePreview(this.exercise, game);
  }

  stop(): void {
    if (!this.busy) return;
    if (this.activity.type === 'watching')
      this.preview = recordPreview(this.exercise, this.preview.record);
    this.#end({ type: 'stopped' });
  }

  async watch(source: Source): Promise<void> {
    this.show(this.game);
    const { exercise, game } = this;
    await this.#withRun(source, async (run, signal) => {
      // A new one, since the student may have played on the last while Python was loading.
      const preview = (this.preview = gamePreview(exercise, game));
      this.#setActivity({ type: 'watching' });
      await playOnPreview(preview, exercise, game, run, signal);
      const { subject } = exercise;
      // In Watch the opponent plays to win, and a lost battle has no count of shots.
      const lost = subject.passiveReply && !preview.outcome?.winners.includes(0);
      this.#end({ type: 'watched', score: lost ? undefined : subject.score(preview.view) });
    });
  }

  /**
   * Gives no result if the bot fails or the run is stopped. `onMeasured` is called as soon as the
   * bot's own mean shows, so that Stop cannot take that back.
   */
  measure(
    source: Source,
    onMeasured: (yours: Measurement) => void,
  ): Promise<LabResult | undefined> {
    this.show(this.game);
    const { exercise, results } = this;
    const { name } = exercise.subject;
    this.wanted = 'chart';
    delete results.yours;
    this.measuredCode = source.code;
    return this.#withRun(source, async (run, signal) => {
      const measureOne = async (who: ContenderName, contender: Contender): Promise<Measurement> => {
        const activity: Activity = { type: 'measuring', who, share: 0 };
        this.#setActivity(activity);
        return (results[who] ??= await measure(exercise, contender, (share) => {
          activity.share = share;
          this.#redrawSoon();
        }));
      };
      const yours = await measureOne('yours', { ...run, lanes: lanesFor(exercise) });
      run.end();
      signal.throwIfAborted();
      onMeasured(yours);
      const levels = {} as LabResult['levels'];
      for (const level of LEVELS) {
        const { mean, error } = await measureOne(level, builtIn(exercise, level, signal));
        levels[level] = { mean, error };
      }
      this.#end({ type: 'measured' });
      return { game: name, code: source.code, ...structuredClone(yours), levels };
    });
  }

  async #withRun<Result>(
    source: Source,
    work: (run: Run, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { signal } = (this.#run = new AbortController());
    let characters = 0;
    const print = (text: string, place: Place | undefined): void => {
      const { output } = this;
      output.push({ text, place });
      characters += text.length;
      while (output.length > LINES_KEPT || characters > CHARACTERS_KEPT) {
        characters -= output.shift()?.text.length ?? characters;
      }
      this.#redrawSoon();
    };
    const onLoading = (share: number): void => {
      if (!signal.aborted) this.#setActivity({ type: 'loading', share });
    };
    this.output = [];
    try {
      const parent = this.#host.renderRoot;
      const run = await this.#launcher.launch(source, { parent, signal, print, onLoading });
      signal.throwIfAborted();
      return await work(run, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#end({ type: 'stopped' });
      if (!(error instanceof Failure)) throw error;
      this.#showFailure(error);
      return undefined;
    }
  }

  #showFailure(failure: Failure): void {
    const { place, record } = failure;
    this.show(place?.game ?? this.game);
    if (place) this.output = this.output.filter((line) => line.place?.game === place.game);
    if (record) this.preview = recordPreview(this.exercise, record);
    this.activity = { type: 'failed', failure };
  }

  #end(activity: Activity): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#redraw.clear();
    this.#setActivity(activity);
  }

  #setActivity(activity: Activity): void {
    this.activity = activity;
    this.#host.requestUpdate();
  }

  #redrawSoon(): void {
    if (!this.#redraw.pending) this.#redraw.set(REDRAW_MS, () => this.#host.requestUpdate());
  }
}
