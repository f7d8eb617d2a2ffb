import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { download, toCsv } from '../../../platform/index.js';
import { button, inputOf } from '../../../ui/index.js';
import type { Draft } from '../editor/draft.js';
import type { Measurement } from '../engine/measure.js';
import { CONTENDERS, type Runner } from '../runner.js';
import type { Translate } from '../texts.js';
import { nameOf, type Series } from './chart.js';
import { renderHistogram } from './histogram.js';
import { KeptRuns } from './kept-runs.js';

/** Lets a student keep a measurement, compare any two, and save all their scores. */
export class Experiments {
  readonly #host: ReactiveElement;
  readonly #draft: Draft;
  readonly #runner: Runner;
  readonly #t: Translate;
  /** What the student has chosen for each side of the comparison. */
  #chosen: (string | undefined)[] = [];
  #lastKept: Measurement | undefined;

  constructor(host: ReactiveElement, draft: Draft, runner: Runner, t: Translate) {
    this.#host = host;
    this.#draft = draft;
    this.#runner = runner;
    this.#t = t;
  }

  get kept(): Series[] {
    return this.#runs.all.map(({ number, scores }) => ({
      id: `run ${number}`,
      name: this.#t('keptRun', { number }),
      scores,
    }));
  }

  render(): unknown {
    const t = this.#t;
    const { yours } = this.#runner.results;
    const all = this.#series;
    if (all.length === 0) return nothing;
    return html`<div class="experiments">
      ${all.length > 1 ? this.#renderComparison(all) : nothing}
      <div class="pair">
        ${button({ label: t('keepRun'), run: () => this.#keep(), disabled: !yours || yours === this.#lastKept })}
        ${button({ label: t('saveScores'), run: () => this.#save() })}
      </div>
    </div>`;
  }

  /** Read afresh, since another tab may have added to them. */
  get #runs(): KeptRuns {
    return new KeptRuns(this.#draft, this.#runner.exercise);
  }

  /** The student's bot, then the kept runs from the latest, then the built-in levels. */
  get #series(): Series[] {
    const [yours, ...levels] = CONTENDERS.map((id): Series[] => {
      const scores = this.#runner.results[id]?.games.map(({ score }) => score);
      return scores ? [{ id, name: nameOf(id, this.#t), scores }] : [];
    });
    return [...yours, ...this.kept.reverse(), ...levels.flat()];
  }

  #renderComparison(all: Series[]): TemplateResult {
    const t = this.#t;
    const first = all.find(({ id }) => id === this.#chosen[0]) ?? all[0];
    const second = all.find(({ id }) => id === this.#chosen[1]) ?? all[first === all[0] ? 1 : 0];
    const pair = [first, second];
    const label = t('histogram', { first: first.name, second: second.name });
    const scores = pair.map((series) => series.scores);
    return html`<div class="pair">
        ${pair.map((shown, side) => this.#renderChoice(all, shown, side))}
      </div>
      ${renderHistogram(scores, label, t('games'))}`;
  }

  #renderChoice(all: Series[], shown: Series, side: number): TemplateResult {
    const choose = (event: Event): void => {
      this.#chosen[side] = inputOf(event).value;
      this.#host.requestUpdate();
    };
    return html`<label>
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <path class="series-${side}" d="M0 0h1v1H0z" />
      </svg>
      <select aria-label=${this.#t(side ? 'compareWith' : 'compare')} @change=${choose}>
        ${all.map(({ id, name }) => html`<option value=${id} .selected=${live(id === shown.id)}>${name}</option>`)}
      </select>
    </label>`;
  }

  #keep(): void {
    this.#lastKept = this.#runner.results.yours;
    this.#runs.add(this.#series[0].scores, this.#runner.measuredCode);
    this.#chosen = [];
    this.#host.requestUpdate();
  }

  #save(): void {
    const all = this.#series;
    const heading = [this.#t('seedColumn'), ...all.map(({ name }) => name)];
    const rows = this.#runner.exercise.seeds.map((seed, game) => [
      seed,
      ...all.map(({ scores }) => scores[game]),
    ]);
    download('scores.csv', toCsv([heading, ...rows]), 'text/csv');
  }
}
