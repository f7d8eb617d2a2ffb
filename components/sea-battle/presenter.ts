import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Cell } from '../../games/core/grid.js';
import type {
  SeaBattleMove,
  SeaBattleTypes,
  SeaBattleView,
  Shot,
} from '../../games/sea-battle/types.js';
import { ICONS } from '../shared/buttons.js';
import { CellGrid } from '../shared/cell-grid.js';
import type { Action } from '../shared/controllers/dialogs.js';
import type { Ending, Presenter } from '../shared/presenter.js';
import type { Change } from '../shared/sessions/session.js';
import { Advisor } from './advisor.js';
import type { SeaTable } from './messages.js';
import { Narrator } from './narrator.js';
import { renderPage } from './page.js';
import type { Page } from './page.js';
import { Placement } from './placement.js';
import { Review } from './review.js';
import { Seats } from './seats.js';
import { SOUNDS } from './sounds.js';

/** How long each kind of news is left to sink in, in ms. */
const PAUSES = { miss: 700, hit: 800, sunk: 1300, over: 2000, spectating: 500 };

/** Lays out the two fields, takes shots, and tells its parts of each change. */
export class SeaBattlePresenter implements Presenter<SeaBattleTypes> {
  readonly #table: SeaTable;
  readonly #seats: Seats;
  readonly #narrator: Narrator;
  readonly #placement: Placement;
  readonly #advisor: Advisor;
  readonly #review: Review;
  readonly #target: CellGrid;
  /** The shot that has just been made, if the last change was one. */
  #impact: Shot | undefined;

  constructor(table: SeaTable) {
    this.#table = table;
    this.#seats = new Seats(table);
    this.#narrator = new Narrator(table, this.#seats);
    this.#placement = new Placement(table, this.#narrator, () => this.#placing);
    this.#advisor = new Advisor(table);
    this.#review = new Review(table);
    this.#target = new CellGrid(table.host, { activate: (cell) => this.#fire(cell) });
  }

  get viewer(): number {
    return this.#seats.viewer;
  }

  get view(): SeaBattleView {
    return this.#seats.view;
  }

  get #placing(): boolean {
    return this.#seats.active && this.view.phase === 'placing';
  }

  changed(change: Change<SeaBattleTypes>): void {
    const { session, replay, announcer, sound } = this.#table;
    const narrator = this.#narrator;
    if (change.type === 'start') this.#seats.reset();
    else this.#seats.moved();
    const { view } = this;
    const move = change.type === 'move' ? change : undefined;
    // A remote player's fleet may arrive while this one is half placed.
    if (change.type === 'start' || move?.player === view.player) this.#placement.reset();
    const shot = (this.#impact = move?.events.find((event) => event.type === 'shot'));
    narrator.remark();
    this.#advisor.forget();
    this.#advisor.showsHeat(view);
    this.#review.begin(replay ? null : view.revealed);
    // A demo would talk over the rest of the page for as long as it ran.
    if (move && (replay || session.people.length > 0)) {
      if (shot) announcer.say(narrator.shot(shot));
      if (session.outcome || session.people.includes(session.turn))
        announcer.say(narrator.prompt(view));
    }
    if (shot) sound.play(SOUNDS[shot.result]);
    if (shot && session.outcome) sound.play(shot.player === view.player ? SOUNDS.won : SOUNDS.lost);
  }

  pace(): number {
    const { people, outcome } = this.#table.session;
    if (outcome) return PAUSES.over;
    if (people.length === 0) return PAUSES.spectating;
    return this.#impact ? PAUSES[this.#impact.result] : 0;
  }

  render(): TemplateResult {
    const { view } = this;
    const placing = this.#placing;
    const { handingOver } = this.#seats;
    const [own, target] = this.#pages(view).map((page) =>
      renderPage(this.#table, this.#narrator, page),
    );
    // The field in use comes first, to take the focus. The two templates share no node, so
    // nothing is seen to shift when the battle begins.
    const book = placing
      ? html`<div class="book placing">${own}${target}${this.#placement.renderPanel()}</div>`
      : html`<div class="book">
          ${handingOver ? this.#renderHandOver() : nothing}${target}${own}
        </div>`;
    return html`
      <div part="status">
        <b>${this.#narrator.prompt(view)}</b><span>${this.#narrator.news(view)}</span>
      </div>
      ${book}
    `;
  }

  actions(): Action[] {
    const { helping, locale, session } = this.#table;
    const hint: Action = {
      label: locale.t('hint'),
      icon: ICONS.hint,
      disabled: !this.#seats.active,
      run: () => this.hint(),
      bar: 'always',
    };
    return [...(helping && session.people.length > 0 ? [hint] : []), ...this.#advisor.heatToggle];
  }

  hint(): SeaBattleMove | undefined {
    if (!this.#seats.active) return undefined;
    const { host } = this.#table;
    const { t } = this.#table.locale;
    const move = this.#advisor.hint(this.view);
    const shown = structuredClone(move);
    if ('fleet' in shown) {
      this.#placement.reset(shown.fleet);
      this.#narrator.remark(() => t('placed'));
    } else {
      // Tabbing back from the toolbar lands on the cell. A cursor that is in use stays put.
      if (host.shadowRoot?.activeElement?.role !== 'gridcell') this.#target.cursor = shown;
      this.#narrator.remark(() => `${t('hint')}: ${this.#narrator.cell(shown)}`);
    }
    return move;
  }

  help(): TemplateResult {
    const { t } = this.#table.locale;
    const { shots, touching } = this.#table.session.options;
    return html`
      <p>${t('helpGoal')}</p>
      <p>${t('howToPlace')} ${touching ? nothing : t('fault.touching')}</p>
      <p>${t('shots')}: ${t(`shots.${shots}`)}</p>
      <p>${t('helpKeys')}</p>
    `;
  }

  ending(): Ending {
    const { view } = this;
    const body = this.#review.render(this.#seats.call('name', view.player), view);
    return { title: this.#narrator.prompt(view), body };
  }

  #fire(cell: Cell): void {
    const { session, locale, sound } = this.#table;
    if (!this.#seats.active || session.submit(cell).reason !== 'already-open') return;
    this.#narrator.remark(() => locale.t('alreadyOpen', { cell: this.#narrator.cell(cell) }));
    sound.play(SOUNDS.refused);
  }

  #pages(view: SeaBattleView): Page[] {
    const { session, replay } = this.#table;
    const { active, handingOver } = this.#seats;
    const { player, history } = view;
    const placement = this.#placing ? this.#placement : undefined;
    const advisor = this.#advisor;
    const common = (owner: number): Pick<Page, 'title' | 'shots' | 'impact'> => ({
      title: this.#seats.call('fleet', owner),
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
        ships: replay ? session.view(1 - player).fleet : (view.revealed ?? view.sunk),
        live: active && !placement,
        inert: handingOver || !!placement,
        heat: advisor.showsHeat(view) ? advisor.chances(view) : undefined,
        advice: advisor.cell,
      },
    ];
  }

  /**
   * It covers the own field and leaves the last shot on show. The note takes the focus, not its
   * button, and a double click is ignored: one player's haste must not open the other's ships.
   */
  #renderHandOver(): TemplateResult {
    const { session, locale, announcer } = this.#table;
    const name = this.#seats.call('name', session.turn);
    const takeOver = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      this.#seats.takeOver();
      this.#impact = undefined;
      this.#advisor.forget();
      announcer.say(this.#narrator.prompt(this.view));
    };
    return html`<div
      class="note hand-over"
      role="group"
      aria-label=${locale.t('handOver')}
      tabindex="0"
    >
      <button class="primary" @click=${takeOver}>${locale.t('ready', { name })}</button>
    </div>`;
  }
}
