import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { gradingStyles } from '../../../styles/tools/grading/grading.js';
import { scoreboardStyles } from '../../../styles/tools/grading/scoreboard.js';
import { listen, PressGuard } from '../../platform/index.js';
import { button, ICONS } from '../../ui/index.js';
import { catalog as labCatalog } from '../bot-lab/engine/index.js';
import { ToolElement } from '../common/index.js';
import { Grader, type Job } from './grader.js';
import type { Row } from './rows.js';
import { detailsOf } from './table/details.js';
import { Exports } from './table/exports.js';
import { renderSummary } from './table/summary.js';
import { GradeTable } from './table/table.js';
import { likeliestEmbed } from './task/sources.js';
import { TaskStep, type Hint } from './task/task-step.js';
import { catalog } from './texts.js';
import { Scoreboard } from './tournament/scoreboard.js';
import { Viewer } from './viewer.js';
import type { Wording } from './wording.js';
import { droppedFiles } from './work/files.js';
import { Pile } from './work/pile.js';
import { renderWork } from './work/work-step.js';
import { isCode } from './work/work.js';

/** The page on which a teacher grades games or bots: the task, the students' work, and the table. */
export class GradePage extends ToolElement {
  static override styles = [ToolElement.styles, gradingStyles, scoreboardStyles];
  readonly #taskStep = new TaskStep(this);
  readonly #pile = new Pile(
    () => this.requestUpdate(),
    (page) => this.#taskStep.take(page),
  );
  readonly #grader = new Grader(this);
  readonly #table = new GradeTable(this);
  readonly #exports = new Exports();
  readonly #viewer = new Viewer(this);
  readonly #scoreboard = new Scoreboard(this, this.#viewer);
  #job: Job | undefined;
  #hint: Hint = { embed: undefined, hasCode: false };

  constructor() {
    super();
    new PressGuard(this);
    // Dropped beside the frame, a file would replace the page, and all that was added.
    for (const type of ['dragover', 'drop'])
      listen(this, document, type, (event) => this.#drop(event as DragEvent));
    // Not through `listen`, since the work is also here while the site shows another page.
    addEventListener('beforeunload', (event) => {
      const { rows } = this.#grader;
      if (rows.length > 0 && rows !== this.#exports.saved) event.preventDefault();
    });
  }

  get #wording(): Wording {
    const { locale } = this;
    return {
      t: locale.withCatalog(catalog),
      lab: locale.withCatalog(labCatalog),
      language: locale.language,
      game: (tag, key) => this.gameText(tag, key),
    };
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { drops, corrections, sheets } = this.#pile;
    const { task, seconds } = this.#taskStep;
    const [last, wording] = [this.#job, this.#wording];
    if (drops !== last?.drops) {
      const works = [...drops.flat(), ...sheets.flatMap(({ students }) => students)].flatMap(
        (each) => each.works,
      );
      this.#hint = { embed: likeliestEmbed(works), hasCode: works.some(isCode) };
    }
    const isSame = drops === last?.drops && corrections === last.corrections && task === last.task;
    if (!isSame || wording.language !== last.wording.language)
      void this.#grader.grade((this.#job = { drops, corrections, task, seconds, wording }));
    this.#scoreboard.follow(this.#grader.rows, task, seconds);
  }

  protected override render(): TemplateResult {
    const wording = this.#wording;
    const { t } = wording;
    const pile = this.#pile;
    return html`<div class="frame">
      <div class="steps">
        ${this.#taskStep.render(this.#hint, wording, pile.addChosen)} ${renderWork(pile, t)}
      </div>
      ${this.#renderGrades(wording)} ${this.#scoreboard.render(wording)} ${this.#viewer.render(t)}
    </div>`;
  }

  #renderGrades(wording: Wording): TemplateResult {
    const { t, lab, language } = wording;
    const [grader, pile] = [this.#grader, this.#pile];
    const { rows, progress } = grader;
    const { task } = this.#taskStep;
    const isBusy = progress !== undefined || pile.isReading;
    const isForBots = !!task?.exercise && rows.some(({ work }) => work);
    const hasWaiting = isForBots && rows.some(({ standing }) => standing === 'waiting');
    const advice = pile.hasQuestion ? 'answerFirst' : hasWaiting ? 'someWaiting' : 'chooseRow';
    const open = (row: Row): void => this.#open(row);
    const compete = {
      label: t('tournament'),
      icon: ICONS.cup,
      disabled: isBusy,
      run: () => void this.#scoreboard.start(),
    };
    const control = isBusy
      ? { label: lab('stop'), run: () => grader.pause() }
      : { label: t('continue'), run: () => grader.resume() };
    return html`<section class="grades" aria-busy=${isBusy}>
      <h3>${t('step.table')}</h3>
      <progress aria-label=${t('checking')} value=${progress ?? 0}></progress>
      ${guard([rows, language], () => renderSummary(rows, t))}
      ${
        rows.length === 0
          ? nothing
          : html`${task ? nothing : html`<p class="notice">${t('noTask')}</p>`}
              ${guard([rows, language], () => this.#exports.renderNotices(pile.sheets, rows, t, (row) => this.#open(row, true)))}
              <div class="row">
                ${this.#exports.renderButtons(pile.sheets, rows, isBusy || pile.hasQuestion, t)}
                ${isForBots ? button(compete) : nothing} ${hasWaiting ? button(control) : nothing}
                <small>${t(advice)}</small>
              </div>
              ${this.#table.render(rows, wording, open)}
              ${task?.exercise ? nothing : html`<p><small>${t('proves')}</small></p>`}`
      }
    </section>`;
  }

  /** Dragged text is left alone. */
  #drop(event: DragEvent): void {
    if (!this.offsetParent || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.#pile.add(droppedFiles(event.dataTransfer));
  }

  /** `isAsked` is for a row of which the page asks whose it is. */
  #open({ student, work, replays }: Row, isAsked = student.isUnclear || !work): void {
    const shown = (): ReturnType<typeof detailsOf> | undefined => {
      const { rows } = this.#grader;
      const row = rows.find((each) =>
        each.student.entries.some(({ id }) => id === student.entries[0].id),
      );
      return (
        row &&
        detailsOf(row, rows, this.#wording, {
          isAsked,
          move: (entry, target) => {
            this.#viewer.close();
            this.#pile.move(entry, target);
          },
          runAgain: () => this.#grader.resume(row.student.works),
        })
      );
    };
    void this.#viewer.open(shown, isAsked || (work && isCode(work)) ? undefined : replays?.[0]);
  }
}
