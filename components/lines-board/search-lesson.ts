import { html, type ReactiveController, type TemplateResult } from 'lit';
import { Alarm } from '../platform/alarm.js';
import { inputOf } from '../ui/fields.js';
import type { Context } from './texts.js';

const STEP_MS = 350;

/** The teaching view: the search from the selected ball spreads a step at a time, or by a slider. */
export class SearchLesson implements ReactiveController {
  on = false;
  #step = 0;
  #distances: number[] = [];
  #byItself = false;
  readonly #context: Context;
  readonly #alarm: Alarm;

  constructor(context: Context) {
    this.#context = context;
    this.#alarm = new Alarm(context.host);
    context.host.addController(this);
  }

  /** How many steps from the ball the search is shown to have come; `Infinity` if it is done. */
  get reach(): number {
    return this.on && this.#step < this.#lastStep ? this.#step : Infinity;
  }

  get caption(): string {
    const step = this.#step;
    const count = this.#distances.filter((steps) => steps > 0 && steps <= step).length;
    return this.#context.t('searching', { step, count });
  }

  restart(distances: number[]): void {
    this.#distances = distances;
    this.#byItself = true;
    this.#step = 0;
  }

  renderSlider(): TemplateResult {
    return html`<input
      type="range"
      aria-label=${this.#context.t('search')}
      aria-valuetext=${this.caption}
      max=${this.#lastStep}
      .value=${`${this.#step}`}
      @input=${(event: Event) => {
        this.#byItself = false;
        this.#show(inputOf(event).valueAsNumber);
      }}
    />`;
  }

  hostUpdated(): void {
    const spreading = this.#byItself && this.reach < Infinity;
    if (!spreading || !this.#context.running) this.#alarm.clear();
    else if (!this.#alarm.pending) this.#alarm.set(STEP_MS, () => this.#show(this.#step + 1));
  }

  get #lastStep(): number {
    return Math.max(0, ...this.#distances);
  }

  #show(step: number): void {
    this.#step = step;
    this.#context.host.requestUpdate();
  }
}
