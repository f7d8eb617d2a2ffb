import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Outcome } from '../../games/core/rules.js';
import type { LinesEvent, LinesMove, LinesTypes, LinesView } from '../../games/lines/types.js';
import { ICONS } from '../shared/buttons.js';
import { CellGrid } from '../shared/cell-grid.js';
import type { Action } from '../shared/controllers/dialogs.js';
import type { Ending, Presenter } from '../shared/presenter.js';
import { bestResults } from '../shared/results.js';
import type { Change } from '../shared/sessions/session.js';
import { Animator } from './animator.js';
import { renderBoard } from './board.js';
import { Clock } from './clock.js';
import { Hand } from './hand.js';
import type { Key, LinesTable, Translate } from './messages.js';
import { Music } from './music.js';
import { narrate } from './narration.js';
import { renderFigure, renderHelp, renderNext } from './panels.js';
import { stageScene } from './scene.js';
import type { Scene } from './scene.js';
import { SOUNDS } from './sounds.js';

const UNDO_ICON = 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5';
const MUSIC_ICON = 'M9 17V6l10-2v11M9 17a2 2 0 1 0 0 .1M19 15a2 2 0 1 0 0 .1';
const SEARCH_ICON = 'M12 3l9 9-9 9-9-9zm0 6 3 3-3 3-3-3z';
/** How long a finished move stays before a bot's next one, or the ending. */
const REST_MS = 300;

export class LinesPresenter implements Presenter<LinesTypes> {
  readonly viewer = 0;
  readonly hand: Hand;
  readonly #table: LinesTable;
  readonly #t: Translate;
  readonly #grid: CellGrid;
  readonly #animator: Animator;
  readonly #clock: Clock;
  readonly #music: Music;
  // These two are set by the first change, which comes before anything reads them.
  #view!: LinesView;
  #scene!: Scene;
  /** The best score under these rules when this game began. */
  #best = 0;

  constructor(table: LinesTable) {
    this.#table = table;
    this.#t = table.locale.t;
    this.hand = new Hand(table);
    this.#animator = new Animator(table.host);
    this.#clock = new Clock(table);
    this.#music = new Music(table);
    this.#grid = new CellGrid(table.host, {
      activate: (cell) => {
        if (this.hand.canPick) this.#animator.hurry();
        this.hand.pick(cell);
      },
      moved: (cell) => this.hand.point(cell),
    });
  }

  changed(change: Change<LinesTypes>): void {
    const { session, store, definition } = this.#table;
    const view = session.view(0);
    this.#scene = stageScene(view, this.#view, change.type === 'move' ? change.events : []);
    this.#view = view;
    this.hand.clear();
    this.#animator.stop();
    if (change.type === 'start')
      this.#best = bestResults(store, definition, session)[0]?.score ?? 0;
    if (change.type === 'move') this.#perform(change.events);
  }

  pace(): number {
    return this.#scene.duration + REST_MS;
  }

  hint(): LinesMove | undefined {
    return this.hand.hint();
  }

  actions(): Action[] {
    const t = this.#t;
    const { helping, session } = this.#table;
    const { hand } = this;
    const music = this.#music;
    const aids: Action[] = [
      {
        label: t('undo'),
        icon: UNDO_ICON,
        bar: 'always',
        disabled: session.position === 0,
        run: () => hand.undo(),
      },
      {
        label: t('hint'),
        icon: ICONS.hint,
        bar: 'always',
        disabled: !!session.outcome,
        run: () => hand.hint(),
      },
    ];
    return [
      ...(helping && hand.playing ? aids : []),
      {
        label: t('search'),
        icon: SEARCH_ICON,
        pressed: hand.lesson.on,
        run: () => hand.toggleLesson(),
      },
      { label: t('music'), icon: MUSIC_ICON, pressed: music.on, run: () => music.toggle() },
    ];
  }

  help(): TemplateResult {
    return renderHelp(this.#t, this.#view.rules);
  }

  ending({ winners, score, reason }: Outcome): Ending {
    const t = this.#t;
    const isBest = this.hand.playing && score > this.#best;
    return {
      title: t(winners.length > 0 ? 'won' : 'over'),
      body: html`<p>${t(reason as Key)} <b>${isBest ? t('newBest') : ''}</b></p>
        <div class="figures">${renderFigure(t('score'), score)}${this.#renderFigures()}</div>`,
      again: t('ok'),
    };
  }

  render(): TemplateResult {
    const t = this.#t;
    const { lesson, remark } = this.hand;
    return html`
      <div class="above">
        <p part="status" class=${remark === 'no-path' ? 'refused' : ''}>${this.#status}</p>
        ${lesson.on ? lesson.renderSlider() : renderNext(t, this.#view)}
      </div>
      ${renderBoard(this.#table, this.hand, this.#grid, this.#scene.pieces)}
      <div class="figures">
        <div part="score"><small>${t('score')}</small> <b>${this.#view.score}</b></div>
        ${this.#renderFigures()}
      </div>
    `;
  }

  get #status(): string {
    const t = this.#t;
    const { session, replay } = this.#table;
    const { remark, lesson, selected, playing } = this.hand;
    const { line, spawn } = session.options;
    if (remark) return t(remark);
    if (session.outcome) return t(session.outcome.reason as Key);
    if (lesson.on) return selected ? lesson.caption : t('no-ball');
    if (!playing) return replay ? '' : t('watching');
    return selected ? t('aim') : `${t('goal', { line })} ${t(spawn ? 'no-ball' : 'puzzle')}`;
  }

  #renderFigures(): TemplateResult[] {
    const t = this.#t;
    const { moves, score, rules } = this.#view;
    const made = renderFigure(t('position'), rules.moves ? `${moves}/${rules.moves}` : moves);
    if (!this.hand.playing) return [made];
    const best = Math.max(this.#best, score);
    return [made, renderFigure(t('time'), this.#clock.text), renderFigure(t('best'), best)];
  }

  /** Shows, sounds and speaks the move that has just been made. */
  #perform(events: LinesEvent[]): void {
    const t = this.#t;
    const { host, session, replay, sound, announcer, calm } = this.#table;
    const { outcome } = session;
    const scene = this.#scene;
    const speed = replay?.speed ?? 1;
    const news = events.map((event) => narrate(t, event));
    if (!calm) this.#animator.play(scene, speed);
    if (speed === 1) sound.play(scene.tones);
    if (outcome) {
      sound.play(SOUNDS.ending(scene.duration, outcome.winners.length > 0));
      news.push(t(outcome.reason as Key));
    }
    // A game that plays itself would talk over the rest of the page.
    if (this.hand.playing || host.matches(':focus-within')) {
      announcer.say(`${news.join(' ')} ${t('score')}: ${this.#view.score}`);
    }
  }
}
