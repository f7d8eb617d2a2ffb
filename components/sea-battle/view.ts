import { html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../../games/core/grid.js';
import type { Outcome } from '../../games/core/rules.js';
import type {
  SeaBattleMove,
  SeaBattleTypes,
  SeaBattleView,
  Shot,
} from '../../games/sea-battle/types.js';
import { renderCover } from '../element/cover.js';
import type { Ending, GameView } from '../element/view.js';
import type { Change } from '../model/sessions/session.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { CellGrid } from '../ui/cell-grid.js';
import { Advisor } from './advisor.js';
import { renderField, type Field } from './field.js';
import { HandOver } from './hand-over.js';
import { Hurry } from './hurry.js';
import { Narrator } from './narrator.js';
import { Placement } from './placement.js';
import { Players } from './players.js';
import { renderPoster } from './poster.js';
import { SOUNDS } from './sounds.js';
import type { Context } from './texts.js';

/** How long each kind of news is left to sink in, in ms. */
const PAUSES = { miss: 700, hit: 800, sunk: 1300, over: 2000, spectating: 500 };

/** Lays out the two fields, takes shots, and tells its parts of each change. */
export class BattleView implements GameView<SeaBattleTypes> {
  readonly #context: Context;
  readonly #players: Players;
  readonly #narrator: Narrator;
  readonly #placement: Placement;
  readonly #advisor: Advisor;
  readonly #handOver: HandOver;
  readonly #hurry: Hurry;
  readonly #target: CellGrid;
  /** The shot that has just been made, if the last change was one. */
  #impact: Shot | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#players = new Players(context);
    this.#narrator = new Narrator(context, this.#players);
    this.#placement = new Placement(context, this.#narrator, () => this.#placing);
    this.#advisor = new Advisor(context);
    this.#handOver = new HandOver(context, this.#players, () => this.#hideTraces());
    this.#hurry = new Hurry(context);
    this.#target = new CellGrid(context.host, { activate: (cell) => this.#fire(cell) });
  }

  get known(): SeaBattleView {
    return this.#players.view;
  }

  get #placing(): boolean {
    return this.#players.active && this.known.phase === 'placing';
  }

  changed(change: Change<SeaBattleTypes>): void {
    const { session, replay, local, announce, sound } = this.#context;
    const narrator = this.#narrator;
    const view = this.known;
    const move = change.type === 'move' ? change : undefined;
    if (change.type === 'start') {
      this.#hideTraces();
      this.#placement.open();
      this.#advisor.endHeat();
    }
    // A remote player's fleet may arrive while this one is half placed.
    else if (move && session.people.includes(move.player)) this.#placement.placed(move.move);
    const shot = (this.#impact = move?.events.find((event) => event.type === 'shot'));
    if (shot && local && !session.people.includes(shot.player)) this.#hurry.computerMoved();
    narrator.remark();
    this.#advisor.forget();
    if (move) this.#advisor.noteHeat(view);
    // A demo would talk over the rest of the page for as long as it ran.
    if (move && (replay || session.people.length > 0)) {
      if (shot) announce(narrator.shot(shot));
      if (session.outcome || session.people.includes(session.turn)) announce(narrator.prompt(view));
    }
    if (shot) sound.play(SOUNDS[shot.result]);
    if (shot && session.outcome) sound.play(shot.player === view.player ? SOUNDS.won : SOUNDS.lost);
  }

  pace(): number {
    const { people, outcome } = this.#context.session;
    if (outcome) return PAUSES.over;
    if (people.length === 0) return PAUSES.spectating;
    return this.#impact ? PAUSES[this.#impact.result] : 0;
  }

  render(): TemplateResult {
    const view = this.known;
    const placing = this.#placing;
    const { handingOver } = this.#players;
    const [own, target] = this.#fields(view).map((field) =>
      renderField(this.#context, this.#narrator, field),
    );
    // The field in use comes first, to take the focus. The two templates share no node, so
    // nothing is seen to shift when the battle begins.
    const book = placing
      ? html`<div class="book placing">${own}${target}${this.#placement.renderPanel()}</div>`
      : html`<div
          class="book ${view.rules.solo ? 'solo' : ''}"
          @pointerdown=${this.#hurry.listener}
          @click=${this.#hurry.listener}
        >
          ${handingOver ? this.#handOver.render(() => this.#takeOver()) : nothing}${target}${view.rules.solo ? nothing : own}
        </div>`;
    return html`
      <div part="status">
        <b>${this.#narrator.prompt(view)}</b><span>${this.#narrator.news(view)}</span>
      </div>
      ${book}
    `;
  }

  actions(): Action[] {
    const { helpAllowed, t, session } = this.#context;
    const hint: Action = {
      label: t('hint'),
      icon: ICONS.hint,
      disabled: !this.#players.active,
      run: () => this.hint(),
      place: 'toolbar',
    };
    return [
      ...(helpAllowed && session.people.length > 0 ? [hint] : []),
      ...this.#advisor.heatToggle,
    ];
  }

  hint(): SeaBattleMove | undefined {
    if (!this.#players.active) return undefined;
    const { host, t } = this.#context;
    const move = this.#advisor.hint(this.known);
    const shown = structuredClone(move);
    if ('fleet' in shown) {
      this.#placement.replace(shown.fleet);
      this.#narrator.remark(() => t('placed'));
    } else {
      // Tabbing back from the toolbar lands on the cell. A cursor that is in use stays put.
      if (host.shadowRoot?.activeElement?.role !== 'gridcell') this.#target.cursor = shown;
      this.#narrator.remark(() => `${t('hint')}: ${this.#narrator.cell(shown)}`);
    }
    return move;
  }

  cover(): unknown {
    return renderCover(this.#context, renderPoster);
  }

  help(): TemplateResult {
    const { t } = this.#context;
    const { shots, touching, solo } = this.#context.session.options;
    return html`
      <p>${t('helpGoal')}</p>
      <p>${solo ? nothing : t('howToPlace')} ${touching ? nothing : t('fault.touching')}</p>
      ${solo ? nothing : html`<p>${t('shots')}: ${t(`shots.${shots}`)}</p>`}
      <p class="keys">${t('helpKeys')}</p>
    `;
  }

  ending({ winners }: Outcome): Ending {
    const { session, t, isNewBest } = this.#context;
    const view = this.known;
    const { player, sunk, afloat, rules } = view;
    const tally = t('tally', { count: sunk.length, all: rules.fleet.length });
    return {
      title: this.#narrator.prompt(view),
      tone: winners.includes(player) ? 'won' : 'lost',
      again: session.options.solo ? undefined : t('rematch'),
      figures: [[t('score'), session.score(player)]],
      praise: isNewBest ? t('newBest') : undefined,
      remark: afloat.length > 0 ? `${this.#players.call('name', player)}: ${tally}.` : undefined,
    };
  }

  #fire(cell: Cell): void {
    const { session, t, sound } = this.#context;
    if (this.#hurry.takesPress() || !this.#players.active) return;
    if (session.submit(cell).reason !== 'already-open') return;
    this.#narrator.remark(() => t('alreadyOpen', { cell: this.#narrator.cell(cell) }));
    sound.play(SOUNDS.refused);
  }

  #fields(view: SeaBattleView): Field[] {
    const { session } = this.#context;
    const { active, handingOver, seesAll } = this.#players;
    const { player, history } = view;
    const placement = this.#placing ? this.#placement : undefined;
    const advisor = this.#advisor;
    const common = (owner: number): Pick<Field, 'title' | 'shots' | 'impact'> => ({
      title: this.#players.call('fleet', owner),
      shots: history.filter((shot) => shot.player !== owner),
      impact: this.#impact?.player === owner ? undefined : this.#impact,
    });
    return [
      {
        ...common(player),
        side: 'own',
        grid: this.#placement.grid,
        marks: view.own,
        ships: placement?.draft.ships ?? view.fleet,
        live: !!placement,
        inert: handingOver,
        placement,
      },
      {
        ...common(1 - player),
        side: 'target',
        grid: this.#target,
        marks: view.target,
        ships: seesAll ? session.view(1 - player).fleet : (view.revealed ?? view.sunk),
        live: active && !placement,
        inert: handingOver || !!placement,
        heat: advisor.heatMap(view),
        advice: advisor.cell,
      },
    ];
  }

  #takeOver(): void {
    const { takeOver, announce } = this.#context;
    takeOver();
    this.#impact = undefined;
    this.#advisor.forget();
    announce(this.#narrator.prompt(this.known));
  }

  #hideTraces(): void {
    this.#placement.grid.cursor = { x: 0, y: 0 };
    this.#narrator.remark();
    this.#context.clearAnnouncements();
  }
}
