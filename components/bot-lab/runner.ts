import type { ReactiveController, ReactiveElement } from 'lit';
import { LEVELS } from '../../games/core/rules.js';
import type { Level } from '../../games/core/rules.js';
import { Alarm } from '../shared/controllers/alarm.js';
import type { Exercise } from './exercise.js';
import { Failure } from './failure.js';
import type { Place } from './failure.js';
import { builtIn, measure } from './measure.js';
import type { Contender, Measurement, Summary } from './measure.js';
import { Sandbox } from './sandbox.js';
import { gameStage, perform, recordStage } from './stage.js';
import type { Stage } from './stage.js';
import type { GameName } from './subjects.js';

const LINES_KEPT = 200;
const REDRAW_MS = 100;
/** A game of ticks would spend most of its time waiting for messages, so several share the wait. */
const TICK_LANES = 10;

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
  | { type: 'measuring'; who: ContenderName; share: number }
  | { type: 'watched'; score: number | undefined }
  | { type: 'failed'; failure: Failure };

/** Runs a student's code against one exercise, one run at a time, and keeps what came of it. */
export class Runner implements ReactiveController {
  // These two are set by `open`, which comes before anything reads them.
  exercise!: Exercise;
  stage!: Stage;
  /** The game on the stage, from 1. */
  game = 1;
  activity: Activity = { type: 'idle' };
  /** The built-in levels' are kept from one measurement to the next. */
  results: Partial<Record<ContenderName, Measurement>> = {};
  output: { text: string; place: Place | undefined }[] = [];
  readonly #host: ReactiveElement;
  readonly #redraw: Alarm;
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
  }

  open(exercise: Exercise): void {
    this.exercise = exercise;
    this.results = {};
    this.output = [];
    this.show(1);
  }

  /** Ends any run, and puts a game on the stage at its start. */
  show(game: number): void {
    this.#end({ type: 'idle' });
    this.game = game;
    this.stage = gameStage(this.exercise, game);
  }

  stop(): void {
    if (!this.busy) return;
    if (this.activity.type === 'watching')
      this.stage = recordStage(this.exercise, this.stage.record);
    this.#end({ type: 'stopped' });
  }

  async watch(code: string): Promise<void> {
    this.show(this.game);
    const { exercise, stage, game } = this;
    this.activity = { type: 'watching' };
    await this.#try(code, async (sandbox, signal) => {
      await perform(stage, exercise, game, sandbox, signal);
      const { subject } = exercise;
      // Against a real opponent, a lost battle has no count of shots.
      const lost = subject.spar && !stage.outcome?.winners.includes(0);
      this.#end({ type: 'watched', score: lost ? undefined : subject.score(stage.view) });
    });
  }

  /** Gives no result if the bot fails or the run is stopped. */
  measure(code: string): Promise<LabResult | undefined> {
    this.show(this.game);
    const { exercise, results } = this;
    const { name, rules } = exercise.subject;
    delete results.yours;
    return this.#try(code, async (sandbox, signal) => {
      const take = async (who: ContenderName, contender: Contender): Promise<Measurement> => {
        const activity = (this.activity = { type: 'measuring', who, share: 0 });
        return (results[who] ??= await measure(exercise, contender, (share) => {
          activity.share = share;
          this.#redrawSoon();
        }));
      };
      const lanes = rules.tick ? TICK_LANES : 1;
      const yours = await take('yours', { lanes, bot: (game, lane) => sandbox.bot(game, lane) });
      sandbox.close();
      const levels = {} as LabResult['levels'];
      for (const level of LEVELS) {
        const { mean, error } = await take(level, builtIn(exercise, level, signal));
        levels[level] = { mean, error };
      }
      this.#end({ type: 'measured' });
      return { game: name, code, ...structuredClone(yours), levels };
    });
  }

  async #try<Result>(
    code: string,
    work: (sandbox: Sandbox, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { signal } = (this.#run = new AbortController());
    const print = (text: string, place: Place | undefined): void => {
      if (this.output.push({ text, place }) > LINES_KEPT) this.output.shift();
      this.#redrawSoon();
    };
    this.output = [];
    try {
      const sandbox = new Sandbox(this.#host.renderRoot, code, print);
      signal.addEventListener('abort', () => sandbox.close());
      return await work(sandbox, signal);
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
    if (record) this.stage = recordStage(this.exercise, record);
    this.activity = { type: 'failed', failure };
  }

  #end(activity: Activity): void {
    this.#run?.abort();
    this.#run = undefined;
    this.activity = activity;
    this.#redraw.clear();
    this.#host.requestUpdate();
  }

  #redrawSoon(): void {
    if (!this.#redraw.pending) this.#redraw.set(REDRAW_MS, () => this.#host.requestUpdate());
  }
}
