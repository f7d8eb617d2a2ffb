/** Step 1, where the teacher gives the task, takes the one that the hand-ins name, or fills in a form. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt } from '../../../../games/core/errors.js';
import { readAttributes, type PageError } from '../../../platform/index.js';
import { button, fileButton, inputOf, renderErrors } from '../../../ui/index.js';
import { SUBJECTS } from '../../bot-lab/engine/index.js';
import { LAB, type Embed } from '../../site-page/index.js';
import type { Wording } from '../wording.js';
import { recall, remember, type Remembered } from './remembered.js';
import { taskInWords } from './rules-in-words.js';
import { embedInText, usualEmbed } from './sources.js';
import { renderForm, textInput } from './task-form.js';
import { readTask, type Task } from './task.js';

const SECONDS = { type: 'whole', min: 1, max: 3600, default: 300 } as const;

/** What the work that has been added says of the task. */
export interface Hint {
  readonly embed: Embed | undefined;
  readonly hasCode: boolean;
}

export class TaskStep {
  /** Only one with no error. */
  task: Task | undefined;
  /** What a bot may think for in all, in one measurement or one match. */
  seconds: number = SECONDS.default;
  readonly #host: ReactiveControllerHost;
  #remembered = recall();
  #given: { embed: Embed; task: Task } | undefined;
  #errors: PageError[] = [];
  /** What is in the box, and whether that was found to be no task. */
  #typed = '';
  #isUnknown = false;
  #isFormOpen = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Gives whether the text held a task. */
  take(text: string): boolean {
    const errors: PageError[] = [];
    const embed = attempt(errors, () => embedInText(text));
    if (embed && readTask(embed, '')) this.#set(embed, false);
    else this.#errors = [...errors, ...(this.#given?.task.errors ?? [])];
    return !!embed && this.#given?.embed === embed;
  }

  render(hint: Hint, wording: Wording, open: (files: File[]) => void): TemplateResult {
    const { t } = wording;
    const given = this.#given;
    const offered = hint.embed && readTask(hint.embed, '');
    const [name, other] = [given?.task, offered].map(
      (task) => task && `${taskInWords(task, wording)}`,
    );
    const isOffered =
      offered && (!given || (!!hint.embed.values.count && name !== other && !this.#isFormOpen));
    const fill = (): void =>
      this.#set(given?.embed ?? (offered && hint.embed) ?? this.#lastForm(hint), true);
    const edit = (form: Embed): void => this.#change({ form }, form);
    return html`<section class="step">
      <h3>${t('step.task')}</h3>
      ${given ? renderTask(given.embed, given.task, wording) : this.#renderBox(wording)}
      ${given && !given.task.isGraded && this.task ? html`<p class="notice">${t('noGoal')}</p>` : nothing}
      ${renderErrors(this.#errors, t)}
      ${given && this.#isFormOpen ? renderForm(given.embed, given.task, wording, edit) : nothing}
      ${given?.task.exercise && this.#renderSecret(wording)}
      ${
        isOffered
          ? html`<div class="notice offer">
              <p>${t(given ? 'namedOther' : 'named')}</p>
              ${renderTask(hint.embed, offered, wording)}
              ${button({ label: t('useTask'), run: () => this.#set(hint.embed, !offered.isGraded) }, 'primary')}
            </div>`
          : nothing
      }
      <div class="row">
        ${given ? nothing : fileButton(t('openTask'), '.zip,.html,.htm', open, { multiple: false })}
        ${this.#isFormOpen ? nothing : button({ label: t(given ? 'changeTask' : 'fillForm'), run: fill })}
        ${given && button({ label: t('otherTask'), run: () => this.#set(undefined, false) })}
      </div>
    </section>`;
  }

  #renderBox({ t }: Wording): TemplateResult {
    const type = (event: Event): void => {
      const { inputType = '', data } = event as InputEvent;
      this.#typed = inputOf(event).value;
      // Typed by hand, a tag or link would be taken before its end. Enter ends it.
      const isTyping = data?.length === 1 || inputType.startsWith('delete');
      this.#isUnknown = !isTyping && !!this.#typed.trim() && !this.take(this.#typed);
      this.#host.requestUpdate();
    };
    const isUnknown = this.#isUnknown && this.#errors.length === 0;
    return html`<textarea
        id="task"
        rows="4"
        spellcheck="false"
        aria-label=${t('taskHint')}
        placeholder=${t('taskHint')}
        .value=${live(this.#typed)}
        @input=${type}
        @change=${type}
      ></textarea>
      ${isUnknown ? html`<p class="problem" role="alert">${t('notTask')}</p>` : nothing}`;
  }

  #renderSecret({ t }: Wording): TemplateResult {
    const { seed, seconds } = this.#remembered;
    return html`${textInput(t('secretSeed'), seed, (text) => this.#change({ seed: text }))}
    ${seed.trim() ? nothing : html`<p class="problem" role="alert">${t('noSeed')}</p>`}
    ${textInput(t('seconds'), seconds, (text) => this.#change({ seconds: text }), `${SECONDS.default}`)}`;
  }

  #lastForm({ hasCode }: Hint): Embed {
    const { form } = this.#remembered;
    const suits = form && (form.tag === LAB || !hasCode) && readTask(form, '');
    return suits ? form : usualEmbed(SUBJECTS[0], hasCode);
  }

  #change(change: Partial<Remembered>, embed = this.#given?.embed): void {
    remember(change);
    this.#remembered = { ...this.#remembered, ...change };
    this.#set(embed, this.#isFormOpen);
  }

  #set(embed: Embed | undefined, isFormOpen: boolean): void {
    const { seed, seconds } = this.#remembered;
    const task = embed && readTask(embed, seed.trim() || '0');
    this.#given = embed && task && { embed, task };
    this.#isFormOpen = isFormOpen;
    this.#typed = '';
    this.#isUnknown = false;
    this.#errors = [...(task?.errors ?? [])];
    const limit = new Map(task?.exercise && seconds.trim() ? [['seconds', seconds]] : []);
    this.seconds = Number(
      readAttributes({ seconds: SECONDS }, limit, this.#errors).seconds ?? SECONDS.default,
    );
    this.task = this.#errors.length > 0 || (task?.exercise && !seed.trim()) ? undefined : task;
    this.#host.requestUpdate();
  }
}

function renderTask({ values }: Embed, task: Task, wording: Wording): TemplateResult {
  const game = wording.game(task.definition.rules.id, 'title');
  const title = wording.t(task.exercise ? 'title.bot' : 'title.game', { game });
  return html`<p class="title"><b>${values.heading}</b> ${title}</p>
    <ul class="terms">
      ${taskInWords(task, wording).map((term) => html`<li>${term}</li>`)}
    </ul>`;
}
