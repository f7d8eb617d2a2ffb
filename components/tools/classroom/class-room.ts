import { html, nothing, type TemplateResult } from 'lit';
import { LEVELS } from '../../../games/core/rules.js';
import { classroomStyles } from '../../../styles/tools/classroom/classroom.js';
import { scoreboardStyles } from '../../../styles/tools/classroom/scoreboard.js';
import { Alarm, download } from '../../platform/index.js';
import { button, fileButton, fileDrop, ICONS, renderErrors } from '../../ui/index.js';
import { catalog as labCatalog, isSolo } from '../bot-lab/engine/index.js';
import { ToolElement } from '../common/index.js';
import { ExerciseForm } from './exercise-form.js';
import { Grades } from './grades.js';
import { Measuring } from './measuring.js';
import { BuiltIn, studentOf } from './players.js';
import { RoundRobin } from './round-robin.js';
import { Scoreboard } from './scoreboard.js';
import type { Tournament } from './standings.js';
import { LIMITS, readSubmissions, Refusal, roster, type Submission } from './submissions.js';
import { catalog } from './texts.js';
import type { Wording } from './wording.js';

const REDRAW_MS = 250;

/** The page on which a teacher grades a class's bots, and lets them play a tournament. */
export class ClassRoom extends ToolElement {
  static override styles = [ToolElement.styles, classroomStyles, scoreboardStyles];
  readonly #form = new ExerciseForm(this);
  readonly #redraw = new Alarm(this);
  #added: Submission[] = [];
  /** What `#added` comes to. */
  #roster: Submission[] = [];
  #refused: { name: string; why: Refusal['message'] }[] = [];
  #grades: Grades | undefined;
  #gradedWith = '';
  #scoreboard: Scoreboard | undefined;
  #running: { job: Tournament; stopper: AbortController } | undefined;

  protected override render(): TemplateResult {
    const wording = this.#wording;
    const { t } = wording;
    const { exercise, errors } = this.#form.read();
    const disabled = !!this.#running || errors.length > 0 || this.#roster.length === 0;
    const drop = fileDrop((files) => void this.#add(files));
    return html`<div class="frame ${this.theme}" @dragover=${drop} @drop=${drop}>
      <div class="columns">
        <div>
          <h3>${t('exercise')}</h3>
          ${this.#form.render(exercise, t, (tag, key) => this.gameText(tag, key))}
          ${renderErrors(errors, t)}
        </div>
        <div class="bots">
          <h3>${t('bots')}</h3>
          ${this.#renderFiles(wording)}
          <div class="row actions">
            ${button({ label: t('gradeAll'), icon: ICONS.results, run: () => this.#grade(), disabled }, 'primary')}
            ${button({ label: t('tournament'), icon: ICONS.cup, run: () => this.#compete(), disabled }, 'primary')}
          </div>
        </div>
      </div>
      ${this.#grades && this.#renderGrades(this.#grades, wording)}
      ${this.#scoreboard && this.#renderScoreboard(this.#scoreboard, wording)}
    </div>`;
  }

  get #wording(): Wording {
    const { locale } = this;
    const { language } = locale;
    return { t: locale.withCatalog(catalog), lab: locale.withCatalog(labCatalog), language };
  }

  #renderFiles({ t }: Wording): TemplateResult {
    const chip = (one: Submission): TemplateResult => {
      const { name, path, source } = one;
      const remove = (): void => this.#list(this.#added.filter((added) => !isSameFile(added, one)));
      return html`<li class=${typeof source === 'string' ? 'failed' : ''} title=${path}>
        <span class="name">${name}</span>
        ${button({ label: t('remove', { name }), icon: ICONS.close, run: remove }, 'tool')}
      </li>`;
    };
    const count = this.#roster.length;
    return html`<div class="drop">
        <p>${t('dropHere')}</p>
        <div class="row">
          ${fileButton(t('chooseFiles'), '.js,.mjs,.py,.zip', (files) => void this.#add(files))}
          ${count ? button({ label: t('removeAll'), run: () => this.#list([]) }) : nothing}
          <span role="status">${count ? t('botCount', { count }) : nothing}</span>
        </div>
        <ul class="chips">
          ${this.#roster.map(chip)}
        </ul>
      </div>
      ${this.#refused.map(({ name, why }) => html`<p class="problem" role="alert">${t(why, { name, ...LIMITS })}</p>`)}`;
  }

  #renderGrades(grades: Grades, wording: Wording): TemplateResult {
    const { t } = wording;
    const save = (): void => download('grades.csv', grades.csv(wording), 'text/csv');
    const isStale = this.#gradedWith !== this.#form.summary;
    const disabled = isStale || this.#running?.job === grades.measuring;
    return html`<section class="grading">
      <div class="row">
        <h3>${t('grades')}: ${this.#titleOf(grades.measuring)}</h3>
        ${this.#renderProgress(grades.measuring, wording)}
        ${button({ label: t('saveGrades'), run: save, disabled })}
      </div>
      ${isStale ? html`<p class="problem" role="status">${t('staleGrades')}</p>` : nothing}
      ${grades.render(wording)}
    </section>`;
  }

  #renderScoreboard(scoreboard: Scoreboard, wording: Wording): TemplateResult {
    const { tournament } = scoreboard;
    const title = `${wording.t('tournament')}: ${this.#titleOf(tournament)}`;
    return scoreboard.render(title, this.#renderProgress(tournament, wording), this.theme, wording);
  }

  #renderProgress(job: Tournament, { t, lab }: Wording): TemplateResult {
    const stopper = this.#running?.job === job ? this.#running.stopper : undefined;
    const status = job.done < 1 ? lab('stopped') : t('finished');
    return html`<span role="status">${stopper ? nothing : status}</span> ${
        stopper &&
        html`<progress aria-label=${t('loading')} .value=${job.done}></progress>
          ${button({ label: lab('stop'), run: () => stopper.abort() })}`
      }`;
  }

  #titleOf({ exercise }: Tournament): string {
    return this.gameText(exercise.subject.rules.id, 'title');
  }

  async #add(files: File[]): Promise<void> {
    const read = await Promise.all(
      files.map((file) => readSubmissions(file).catch((refusal: Refusal) => refusal)),
    );
    this.#list([...this.#added, ...read.flatMap((one) => (one instanceof Refusal ? [] : one))]);
    this.#refused = read.flatMap((one, index) =>
      one instanceof Refusal ? { name: files[index].name, why: one.message } : [],
    );
  }

  #list(added: Submission[]): void {
    this.#added = added;
    this.#roster = roster(added);
    this.#refused = [];
    this.requestUpdate();
  }

  #grade(): void {
    this.#gradedWith = this.#form.summary;
    this.#grades = new Grades(this.#form.read().exercise, this.#roster);
    void this.#run(this.#grades.measuring, '.grading');
  }

  #compete(): void {
    const { exercise } = this.#form.read();
    const { forTwo } = exercise.subject;
    const players = [
      ...this.#roster.flatMap((one) => studentOf(one) ?? []),
      ...LEVELS.map((level) => new BuiltIn(level)),
    ];
    const tournament = forTwo
      ? new RoundRobin(this.#form.read(forTwo).exercise, players, isSolo(exercise))
      : new Measuring(exercise, players);
    this.#scoreboard = new Scoreboard(this, tournament);
    void this.#run(tournament, '.scoreboard');
  }

  async #run(job: Tournament, section: string): Promise<void> {
    const stopper = new AbortController();
    const { signal } = stopper;
    const onChange = (): void => {
      if (!this.#redraw.pending) this.#redraw.set(REDRAW_MS, () => this.requestUpdate());
    };
    this.#running = { job, stopper };
    signal.addEventListener('abort', () => {
      this.#running = undefined;
      this.requestUpdate();
    });
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector(section)?.scrollIntoView({ block: 'start' });
    try {
      await job.run({
        parent: this.renderRoot,
        signal,
        seconds: this.#form.read().seconds,
        onChange,
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      stopper.abort();
    }
  }
}

function isSameFile(a: Submission, b: Submission): boolean {
  return a.path === b.path && JSON.stringify(a.source) === JSON.stringify(b.source);
}
