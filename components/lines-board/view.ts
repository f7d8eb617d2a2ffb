import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../../games/core/rules.js';
import { PUZZLES } from '../../games/lines/puzzles/collection.js';
import type { LinesEvent, LinesMove, LinesTypes, LinesView } from '../../games/lines/types.js';
import { renderCover } from '../element/cover.js';
import type { Ending, GameView } from '../element/view.js';
import type { Change } from '../model/sessions/session.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { CellGrid } from '../ui/cell-grid.js';
import { clockText } from '../ui/figures.js';
import { Animator } from './animator.js';
import { renderBoard } from './board.js';
import { Clock } from './clock.js';
import { LinesEnding } from './ending.js';
import { Music } from './music.js';
import { narrate } from './narration.js';
import { renderFigure, renderHelp, renderNext, renderPoster } from './panels.js';
import { sceneOf, type Scene } from './scene.js';
import { Selection } from './selection.js';
import { SOUNDS } from './sounds.js';
import type { Context, Key, Translate } from './texts.js';

const UNDO_ICON = 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5';
const MUSIC_ICON = 'M9 17V6l10-2v11M9 17a2 2 0 1 0 0 .1M19 15a2 2 0 1 0 0 .1';
const SEARCH_ICON = 'M12 3l9 9-9 9-9-9zm0 6 3 3-3 3-3-3z';
/** How long a finished move stays before a bot's next one, or the ending. */
const REST_MS = 300;

export class BoardView implements GameView<LinesTypes> {
  readonly selection: Selection;
  readonly #context: Context;
  readonly #t: Translate;
  readonly #grid: CellGrid;
  readonly #animator: Animator;
  readonly #music: Music;
  readonly #ending: LinesEnding;
  // These two are set by the first change, which comes before anything reads them.
  #view!: LinesView;
  #scene!: Scene;

  constructor(context: Context) {
    this.#context = context;
    this.#t = context.t;
    this.selection = new Selection(context);
    this.#animator = new Animator(context.host);
    new Clock(context);
    this.#music = new Music(context);
    this.#ending = new LinesEnding(context);
    this.#grid = new CellGrid(context.host, {
      activate: (cell) => {
        if (this.selection.canPick) this.#animator.hurry();
        this.selection.pick(cell);
      },
      moved: (cell) => this.selection.point(cell),
    });
  }

  get known(): LinesView {
    return this.#context.session.view(0);
  }

  changed(change: Change<LinesTypes>): void {
    const view = this.known;
    this.#scene = sceneOf(view, this.#view, change.type === 'move' ? change.events : []);
    this.#view = view;
    this.selection.clear();
    this.#ending.prepare();
    this.#animator.stop();
    if (change.type === 'move') this.#perform(change.events);
  }

  pace(): number {
    return this.#scene.duration + REST_MS;
  }

  hint(): LinesMove | undefined {
    return this.selection.hint();
  }

  actions(): Action[] {
    const t = this.#t;
    const { helpAllowed, session } = this.#context;
    const { selection } = this;
    const music = this.#music;
    const aids: Action[] = [
      {
        label: t('undo'),
        icon: UNDO_ICON,
        place: 'toolbar',
        disabled: session.position === 0,
        run: () => selection.undo(),
      },
      {
        label: t('hint'),
        icon: ICONS.hint,
        place: 'toolbar',
        disabled: !!session.outcome,
        run: () => selection.hint(),
      },
    ];
    return [
      ...(helpAllowed && selection.playing ? aids : []),
      {
        label: t('search'),
        icon: SEARCH_ICON,
        place: 'learners',
        pressed: selection.lesson.on,
        run: () => selection.toggleLesson(),
      },
      { label: t('music'), icon: MUSIC_ICON, pressed: music.on, run: () => music.toggle() },
    ];
  }

  cover(): unknown {
    return renderCover(this.#context, renderPoster);
  }

  help(): TemplateResult {
    return renderHelp(this.#t, this.#view.rules);
  }

  ending(outcome: Outcome): Ending {
    return this.#ending.of(outcome);
  }

  parOf(puzzle: number): string {
    return this.#t('parMoves', { count: PUZZLES[puzzle].par });
  }

  render(): TemplateResult {
    const t = this.#t;
    const { lesson, remark, guide } = this.selection;
    return html`
      <div class="above">
        <p part="status" class=${remark === 'no-path' || guide.hopeless ? 'refused' : ''}>
          ${this.#status}
        </p>
        ${lesson.on ? lesson.renderSlider() : renderNext(t, this.#view)}
      </div>
      ${renderBoard(this.#context, this.selection, this.#grid, this.#scene.pieces)}
      <div class="figures">
        ${renderFigure(t('score'), this.#view.score, 'score')} ${this.#renderFigures()}
      </div>
    `;
  }

  get #status(): string {
    const t = this.#t;
    const { session, replay } = this.#context;
    const { remark, lesson, selected, playing } = this.selection;
    const { line, spawn } = session.options;
    if (remark) return t(remark);
    if (session.outcome) return t(session.outcome.reason as Key);
    if (this.selection.guide.hopeless) return t('hopeless');
    if (lesson.on) return selected ? lesson.caption : t('no-ball');
    if (!playing) return replay ? '' : t('watching');
    return selected ? t('aim') : `${t('goal', { line })} ${t(spawn ? 'no-ball' : 'puzzle')}`;
  }

  #renderFigures(): TemplateResult[] {
    const t = this.#t;
    const { moves, score, rules } = this.#view;
    const made = renderFigure(t('position'), rules.moves ? `${moves}/${rules.moves}` : moves);
    if (!this.selection.playing) return [made];
    const best = Math.max(this.#context.bestScore() ?? 0, score);
    return [
      made,
      renderFigure(t('time'), clockText(this.#context.seconds)),
      renderFigure(t('best'), best),
    ];
  }

  /** Shows, sounds and speaks the move that has just been made. */
  #perform(events: LinesEvent[]): void {
    const t = this.#t;
    const { host, session, replay, sound, announce, reducedMotion } = this.#context;
    const { outcome } = session;
    const scene = this.#scene;
    const speed = replay?.speed ?? 1;
    const news = events.map((event) => narrate(t, event));
    if (!reducedMotion) this.#animator.play(scene, speed);
    if (speed === 1) sound.play(scene.tones);
    if (outcome) {
      sound.play(SOUNDS.ending(scene.duration, outcome.winners.length > 0));
      news.push(t(outcome.reason as Key));
    }
    // A game that plays itself would talk over the rest of the page.
    if (this.selection.playing || host.matches(':focus-within')) {
      announce(`${news.join(' ')} ${t('score')}: ${this.#view.score}`);
    }
  }
}
