import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LEVELS } from '../../../../games/core/rules.js';
import { Alarm } from '../../../platform/index.js';
import { button, ICONS } from '../../../ui/index.js';
import { identityOf, isSolo } from '../../bot-lab/engine/index.js';
import { BuiltIn, StudentBot } from '../bots/players.js';
import type { Row } from '../rows.js';
import type { BotTask, Task } from '../task/task.js';
import type { Viewer } from '../viewer.js';
import type { Wording } from '../wording.js';
import { isCode, type CodeWork } from '../work/work.js';
import { Measuring } from './measuring.js';
import { RoundRobin } from './round-robin.js';
import { gamesOf, standingsOf, type Ranked, type Tournament } from './standings.js';

const REDRAW_MS = 250;
const MOST_ROWS = 18;
/** The text is sized to the rows, and with fewer would be huge. */
const FEWEST_ROWS = 8;

/** All that a tournament depends on. */
interface Field {
  readonly rows: readonly Row[];
  readonly task: BotTask;
  readonly seconds: number;
}

/** Runs a tournament of the bots that count, and shows its standings, sized to fill a screen. */
export class Scoreboard {
  readonly #host: ReactiveElement;
  readonly #viewer: Viewer;
  readonly #redraw: Alarm;
  #field: Field | undefined;
  #held: { tournament: Tournament; stopper: AbortController; identity: string } | undefined;

  constructor(host: ReactiveElement, viewer: Viewer) {
    this.#host = host;
    this.#viewer = viewer;
    this.#redraw = new Alarm(host);
  }

  /** A tournament goes when its rules or its bots change. */
  follow(rows: readonly Row[], task: Task | undefined, seconds: number): void {
    // A new number of seconds comes with a new task.
    if (rows === this.#field?.rows && task === this.#field.task) return;
    this.#field = task?.exercise && { rows, task, seconds };
    if (!this.#held || (this.#field && this.#held.identity === identityOfField(this.#field)))
      return;
    this.#held.stopper.abort();
    this.#held = undefined;
  }

  async start(): Promise<void> {
    if (!this.#field) return;
    const { rows, task, seconds } = this.#field;
    const { exercise, forTwo } = task;
    const players = [
      ...botsIn(rows).map((bot) => new StudentBot(...bot)),
      ...LEVELS.map((level) => new BuiltIn(level)),
    ];
    const tournament = forTwo
      ? new RoundRobin(forTwo, players, isSolo(exercise))
      : new Measuring(exercise, players);
    const stopper = new AbortController();
    const { signal } = stopper;
    const redraw = (): void => this.#host.requestUpdate();
    this.#held?.stopper.abort();
    this.#held = { tournament, stopper, identity: identityOfField(this.#field) };
    signal.addEventListener('abort', redraw);
    redraw();
    await this.#host.updateComplete;
    this.#section?.scrollIntoView({ block: 'start' });
    try {
      const context = { parent: this.#host.renderRoot, signal, seconds };
      await tournament.run(
        context,
        () => this.#redraw.pending || this.#redraw.set(REDRAW_MS, redraw),
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      stopper.abort();
    }
  }

  render(wording: Wording): unknown {
    if (!this.#held) return nothing;
    const { t, lab } = wording;
    const { tournament, stopper } = this.#held;
    const { subject, seeds } = tournament.exercise;
    const standings = standingsOf(tournament, wording);
    const best = standings[0].score || 1;
    const columns = Math.ceil(standings.length / MOST_ROWS);
    const rows = Math.max(FEWEST_ROWS, Math.ceil(standings.length / columns));
    const row = ({
      player,
      rank,
      name,
      score,
      figure,
      detail,
      hasFailed,
    }: Ranked): TemplateResult =>
      html`<li>
        <button
          class="${player instanceof StudentBot ? 'student' : 'built-in'} ${score ? `rank-${rank}` : ''}"
          .style=${`--share: ${(100 * (score ?? 0)) / best}%`}
          @click=${() => this.#viewer.open(() => ({ title: name, replays: gamesOf(tournament, player, wording) }))}
        >
          <span class="rank">${score === undefined ? '' : rank}</span>
          <span class="name">${name}</span>
          ${hasFailed ? html`<span class="failed" role="img" aria-label=${t('outcome.failed')}>⚠</span>` : nothing}
          <b>${figure}</b>
          <small>${detail}</small>
        </button>
      </li>`;
    const isOver = stopper.signal.aborted;
    const toggle = (): void =>
      void (document.fullscreenElement
        ? document.exitFullscreen()
        : this.#section?.requestFullscreen());
    const legend =
      tournament instanceof RoundRobin ? t('pointsLegend') : lab('method', { count: seeds.length });
    return html`<section class="scoreboard" .style=${`--columns: ${columns}; --rows: ${rows}`}>
      <div class="row">
        <h3>${t('tournament')}: ${wording.game(subject.rules.id, 'title')}</h3>
        <span role="status"
          >${isOver ? (tournament.done < 1 ? lab('stopped') : t('finished')) : nothing}</span
        >
        ${
          isOver
            ? nothing
            : html`<progress aria-label=${t('loading')} .value=${tournament.done}></progress>
                ${button({ label: lab('stop'), run: () => stopper.abort() })}`
        }
        ${document.fullscreenEnabled ? button({ label: t('fullScreen'), icon: ICONS.fullScreen, run: toggle }, 'tool') : nothing}
      </div>
      <ol>
        ${repeat(standings, ({ player }) => player, row)}
      </ol>
      <small>${legend} ${t('pressRow')}</small>
    </section>`;
  }

  get #section(): Element | null {
    return this.#host.renderRoot.querySelector('.scoreboard');
  }
}

/** By name, so that the order in which they were added decides nothing. */
function botsIn(rows: readonly Row[]): (readonly [name: string, work: CodeWork])[] {
  return rows
    .flatMap(({ student, work }) => (work && isCode(work) ? [[student.name, work] as const] : []))
    .sort(([a], [b]) => a.localeCompare(b, 'en'));
}

function identityOfField({ rows, task, seconds }: Field): string {
  const bots = botsIn(rows).map(([name, { code }]) => [name, code]);
  return JSON.stringify([identityOf(task.exercise), seconds, bots]);
}
