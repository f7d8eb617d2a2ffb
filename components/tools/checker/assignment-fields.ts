/** Where the teacher says what was set, and sees how that was understood. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GameError } from '../../../games/core/errors.js';
import { opponentsOf, rulesOf } from '../../model/index.js';
import { Alarm } from '../../platform/index.js';
import { inputOf } from '../../ui/index.js';
import { countAround, elementOrAddressIn } from '../common/index.js';
import { isGraded, readAssignment, type Assignment } from './assignment.js';
import { describeRules } from './differences.js';
import { Refusal } from './refusal.js';
import type { Phrase, Translate } from './texts.js';

export const TYPING_PAUSE_MS = 250;

export class AssignmentFields {
  assignment: Assignment | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #t: Translate;
  readonly #pause: Alarm;
  readonly #typed = { text: '', goal: '' };
  #problem: Phrase | undefined;

  constructor(host: ReactiveControllerHost, t: Translate) {
    this.#host = host;
    this.#t = t;
    this.#pause = new Alarm(host);
  }

  render(): TemplateResult {
    const t = this.#t;
    const typeInto =
      (field: 'text' | 'goal') =>
      (event: Event): void => {
        this.#typed[field] = inputOf(event).value;
        this.#pause.set(TYPING_PAUSE_MS, () => this.#read());
      };
    return html`<section>
      <h3><label for="assignment">${t('assignment')}</label></h3>
      <textarea
        id="assignment"
        rows="4"
        spellcheck="false"
        placeholder=${t('assignmentHint')}
        .value=${this.#typed.text}
        @input=${typeInto('text')}
      ></textarea>
      <div class="row">
        <label for="goal">${t('goal')}</label>
        <input
          id="goal"
          inputmode="numeric"
          placeholder=${this.assignment?.goal ?? nothing}
          @input=${typeInto('goal')}
        />
        <small aria-live="polite"
          >${this.assignment ? this.#describe(this.assignment) : t('noAssignment')}</small
        >
      </div>
      ${this.#problem && html`<p class="problem" role="alert">${t(...this.#problem)}</p>`}
    </section>`;
  }

  /** The assignment's HTML file. Its scripts are too long to show. */
  async takePage(file: File): Promise<void> {
    const found = elementOrAddressIn(await file.text());
    this.#typed.text = typeof found === 'string' ? found || file.name : markupOf(found);
    this.#read();
  }

  #describe(assignment: Assignment): string {
    const { definition, setup, count } = assignment;
    const options = rulesOf(definition, setup);
    const rules =
      setup.mode ?? describeRules(definition, options, opponentsOf(definition, setup, options));
    const slots = { game: definition.rules.id, rules, seed: setup.seed ?? '' };
    const grading = this.#t(isGraded(assignment) ? `counts.${count}` : 'noGoal');
    return `${this.#t(setup.seed === undefined ? 'anySeed' : 'played', slots)} ${grading}`;
  }

  #read(): void {
    const { text, goal } = this.#typed;
    this.assignment = this.#problem = undefined;
    this.#host.requestUpdate();
    try {
      if (text.trim()) this.assignment = readAssignment(text, goal);
    } catch (error) {
      if (error instanceof GameError) this.#problem = ['badAssignment', { cause: error.message }];
      else if (error instanceof Refusal) this.#problem = error.phrase;
      else throw error;
    }
  }
}

function markupOf(element: Element): string {
  const count = countAround(element);
  const setup = count ? `\n<script>recessGradebook = { count: '${count}' }</script>` : '';
  return element.outerHTML + setup;
}
