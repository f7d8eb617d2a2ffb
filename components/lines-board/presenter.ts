import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { sameCell } from '../../games/core/grid.js';
import type { Cell } from '../../games/core/grid.js';
import type { Outcome } from '../../games/core/rules.js';
import { distancesFrom } from '../../games/lines/path.js';
import type { LinesMove, LinesTypes, LinesView } from '../../games/lines/types.js';
import { ICONS } from '../shared/buttons.js';
import { CellGrid } from '../shared/cell-grid.js';
import type { Action } from '../shared/controllers/dialogs.js';
import { listen } from '../shared/controllers/listener.js';
import type { Ending, Presenter } from '../shared/presenter.js';
import { bestResults } from '../shared/results.js';
import type { Change } from '../shared/sessions/session.js';
import { Animator } from './animator.js';
import { colorAt, renderBoard } from './board.js';
import type { Selection } from './board.js';
import { Clock } from './clock.js';
import type { Key, LinesTable, Translate } from './messages.js';
import { Music } from './music.js';
import { nameCell, namePlace, narrate } from './narration.js';
import { renderFigure, renderHelp, renderNext } from './panels.js';
import { stageScene } from './scene.js';
import type { Scene } from './scene.js';
import { SearchLesson } from './search-lesson.js';
import { SOUNDS } from './sounds.js';

const UNDO_ICON = 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5';
const MUSIC_ICON = 'M9 17V6l10-2v11M9 17a2 2 0 1 0 0 .1M19 15a2 2 0 1 0 0 .1';
const SEARCH_ICON = 'M12 3l9 9-9 9-9-9zm0 6 3 3-3 3-3-3z';
/** How long a finished move stays before a bot's next one, or the ending. */
const REST_MS = 300;

export class LinesPresenter implements Presenter<LinesTypes> {
  readonly viewer = 0;
  readonly #table: LinesTable;
  readonly #t: Translate;
  readonly #grid: CellGrid;
  readonly #animator: Animator;
  readonly #clock: Clock;
  readonly #music: Music;
  readonly #lesson: SearchLesson;
  // These two are set by the first change, which comes before anything reads them.
  #view!: LinesView;
  #scene!: Scene;
  #selection: Selection | undefined;
  #aim: Cell | undefined;
  #hint: LinesMove | undefined;
  /** The answer to the last thing that the player did, in place of the usual status. */
  #remark: Key | undefined;
  /** The best score under these rules when this game began. */
  #best = 0;

  constructor(table: LinesTable) {
    const { host } = table;
    this.#table = table;
    this.#t = table.locale.t;
    this.#grid = new CellGrid(host, { activate: (cell) => this.#pick(cell), moved: this.#point });
    this.#animator = new Animator(host);
    this.#clock = new Clock(table);
    this.#music = new Music(table);
    this.#lesson = new SearchLesson(table);
    listen(host, host, 'keydown', (event: KeyboardEvent) => this.#key(event));
  }

  changed(change: Change<LinesTypes>): void {
    const { session, store, definition } = this.#table;
    const view = session.view(0);
    const events = change.type === 'move' ? change.events : [];
    this.#scene = stageScene(view, this.#view ?? view, events);
    this.#view = view;
    // All of these were about the board that has just gone.
    this.#hint = undefined;
    this.#select(undefined);
    this.#animator.stop();
    if (change.type === 'start')
      this.#best = bestResults(store, definition, session)[0]?.score ?? 0;
    if (change.type === 'move') this.#perform(events.map((event) => narrate(this.#t, event)));
  }

  pace(): number {
    return this.#scene.duration + REST_MS;
  }

  undo(): boolean {
    const table = this.#table;
    table.sync();
    const undone = table.helping && table.dealer.session.undo();
    if (undone) table.announcer.say(this.#t('undone'));
    return undone;
  }

  hint(): LinesMove | undefined {
    const { session, definition, dealer, announcer } = this.#table;
    const t = this.#t;
    if (session.outcome) return undefined;
    const move = definition.bots.create('expert', session.seed)(session.view(0));
    session.notes.assisted = true;
    dealer.save();
    this.#animator.hurry();
    this.#select(undefined);
    this.#hint = structuredClone(move);
    this.#remark = 'hinted';
    announcer.say(`${t('hint')}: ${this.#name(move.from)} → ${namePlace(t, move.to)}`);
    return move;
  }

  actions(): Action[] {
    const t = this.#t;
    const { helping, session } = this.#table;
    const lesson = this.#lesson;
    const aids: Action[] = [
      {
        label: t('undo'),
        icon: UNDO_ICON,
        bar: 'always',
        disabled: session.position === 0,
        run: () => this.undo(),
      },
      {
        label: t('hint'),
        icon: ICONS.hint,
        bar: 'always',
        disabled: !!session.outcome,
        run: () => this.hint(),
      },
    ];
    const toggleLesson = (): void => {
      lesson.on = !lesson.on;
      this.#select(this.#selection);
    };
    return [
      ...(helping && this.#playing ? aids : []),
      { label: t('search'), icon: SEARCH_ICON, pressed: lesson.on, run: toggleLesson },
      {
        label: t('music'),
        icon: MUSIC_ICON,
        pressed: this.#music.on,
        run: () => this.#music.toggle(),
      },
    ];
  }

  help(): TemplateResult {
    return renderHelp(this.#t, this.#view.rules);
  }

  ending({ winners, score, reason }: Outcome): Ending {
    const t = this.#t;
    const isBest = this.#playing && score > this.#best;
    return {
      title: t(winners.length > 0 ? 'won' : 'over'),
      body: html`<p>${t(reason as Key)} <b>${isBest ? t('newBest') : ''}</b></p>
        <div class="figures">${renderFigure(t('score'), score)}${this.#renderFigures()}</div>`,
      again: t('ok'),
    };
  }

  render(): TemplateResult {
    const t = this.#t;
    const view = this.#view;
    const lesson = this.#lesson;
    const searched = lesson.step < lesson.lastStep ? lesson.step : Infinity;
    return html`
      <div class="above">
        <p part="status" class=${this.#remark === 'no-path' ? 'refused' : ''}>${this.#status}</p>
        ${lesson.on ? lesson.renderSlider() : renderNext(t, view)}
      </div>
      ${renderBoard(t, this.#grid, {
        view,
        pieces: this.#scene.pieces,
        selection: this.#selection,
        aim: this.#aim,
        hint: this.#hint,
        searched: lesson.on && this.#selection ? searched : undefined,
        lively: this.#table.running,
        point: this.#point,
      })}
      <div class="figures">
        <div part="score"><small>${t('score')}</small> <b>${view.score}</b></div>
        ${this.#renderFigures()}
      </div>
    `;
  }

  /** Whether a person makes the moves, and not a bot or a record. */
  get #playing(): boolean {
    return this.#table.session.people.length > 0;
  }

  get #status(): string {
    const t = this.#t;
    const { session, replay } = this.#table;
    const { rules } = this.#view;
    if (this.#remark) return t(this.#remark);
    if (session.outcome) return t(session.outcome.reason as Key);
    if (this.#lesson.on) return this.#selection ? this.#lesson.caption : t('no-ball');
    if (!this.#playing) return replay ? '' : t('watching');
    if (this.#selection) return t('aim');
    return `${t('goal', { line: rules.line })} ${t(rules.spawn ? 'no-ball' : 'puzzle')}`;
  }

  #renderFigures(): unknown[] {
    const t = this.#t;
    const { moves, score, rules } = this.#view;
    return [
      renderFigure(t('position'), rules.moves ? `${moves}/${rules.moves}` : moves),
      this.#playing
        ? [
            renderFigure(t('time'), this.#clock.text),
            renderFigure(t('best'), Math.max(this.#best, score)),
          ]
        : '',
    ];
  }

  /** Shows, sounds and speaks the move that has just been made. */
  #perform(news: string[]): void {
    const { session, replay, sound, announcer, calm, visibility } = this.#table;
    const { outcome } = session;
    const scene = this.#scene;
    const speed = replay?.speed ?? 1;
    if (!calm && visibility.visible) this.#animator.play(scene, speed);
    if (speed === 1) sound.play(scene.tones);
    if (outcome) {
      sound.play(SOUNDS.ending(scene.duration, outcome.winners.length > 0));
      news.push(this.#t(outcome.reason as Key));
    }
    // A game that plays itself would talk over the rest of the page.
    const followed = this.#playing || this.#table.host.matches(':focus-within');
    if (followed) announcer.say([...news, `${this.#t('score')}: ${this.#view.score}`].join(' '));
  }

  /** A click or a key on a cell. It always acts on the true board, whatever is still moving. */
  #pick(cell: Cell): void {
    const { session, announcer, sound } = this.#table;
    const t = this.#t;
    if (session.outcome || !(this.#playing || this.#lesson.on)) return;
    this.#animator.hurry();
    if (sameCell(cell, this.#selection)) {
      this.#select(undefined);
      announcer.say(t('deselected'));
    } else if (colorAt(this.#view, cell)) {
      this.#select(cell);
      announcer.say(t('selected', { what: this.#name(cell) }));
      sound.play([SOUNDS.select]);
    } else if (this.#playing) this.#moveTo(cell);
  }

  #moveTo(to: Cell): void {
    const { session, announcer, sound } = this.#table;
    // A hint's ball needs no selecting.
    const from = this.#selection ?? (sameCell(to, this.#hint?.to) && this.#hint?.from);
    const reason = from ? session.submit({ from, to }).reason : 'no-ball';
    if (!reason) return;
    this.#remark = reason as Key;
    announcer.say(this.#t(this.#remark));
    sound.play([SOUNDS.refuse]);
  }

  #select(cell: Cell | undefined): void {
    this.#selection = cell && { ...cell, distances: distancesFrom(this.#view.board, cell) };
    this.#remark = undefined;
    this.#lesson.restart(this.#selection?.distances);
    this.#table.host.requestUpdate();
  }

  readonly #point = (cell: Cell | undefined): void => {
    this.#aim = cell;
    if (this.#selection) this.#table.host.requestUpdate();
  };

  #key(event: KeyboardEvent): void {
    const { host, running, session, screen } = this.#table;
    const focused = host.shadowRoot?.activeElement;
    // Typing keeps its own undo. The ending's dialog is the only one that lets a move be undone.
    if (!focused || focused.matches('.dialog input')) return;
    if (!running && !(session.outcome && screen === 'play')) return;
    const command = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    if (command && (event.key === 'z' || event.code === 'KeyZ') && this.undo()) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.key === 'Escape' && this.#selection) {
      this.#pick(this.#selection);
      event.stopPropagation();
    }
  }

  #name(cell: Cell): string {
    return nameCell(this.#t, cell, colorAt(this.#view, cell));
  }
}
