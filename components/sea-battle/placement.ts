import { html, type TemplateResult } from 'lit';
import { sameCell, type Cell } from '../../games/core/grid.js';
import { Random } from '../../games/core/random.js';
import { shipCells } from '../../games/sea-battle/ships.js';
import type { SeaBattleMove, Ship } from '../../games/sea-battle/types.js';
import { isShortcut } from '../platform/keys.js';
import { button } from '../ui/buttons.js';
import { CellGrid } from '../ui/cell-grid.js';
import { Draft } from './draft.js';
import type { Narrator } from './narrator.js';
import { SOUNDS } from './sounds.js';
import type { Context } from './texts.js';

/** A finger that rests this long before it moves means to draw, not to scroll. */
const HOLD_MS = 250;
const SHUFFLE_ICON = 'M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l9-10h5m-3-3 3 3-3 3';

/** Turns pointers, keys and buttons into changes of a draft, and says what came of each. */
export class Placement {
  /** Set by `open`, which comes before anything reads it. */
  draft!: Draft;
  readonly grid: CellGrid;
  readonly #context: Context;
  readonly #narrator: Narrator;
  readonly #mayPlace: () => boolean;
  #random!: Random;
  #lastFleet: Ship[] | undefined;
  /** Whether the person has begun placing, and is not just scrolling past. */
  #engaged = false;
  /** The latest press. It is a tap until it leaves its cell. */
  #press: { cell: Cell; time: number; down: boolean; dragged: boolean } | undefined;
  #pointed: Cell | undefined;

  /** `mayPlace` tells whether the person at the screen may place now. */
  constructor(context: Context, narrator: Narrator, mayPlace: () => boolean) {
    this.#context = context;
    this.#narrator = narrator;
    this.#mayPlace = mayPlace;
    this.grid = new CellGrid(context.host, {
      activate: (cell, keyboard) => mayPlace() && this.#activate(cell, keyboard),
      moved: (cell) => this.#moveTo(cell),
    });
  }

  /** Takes up the game that is now on, with whatever had been laid in it. */
  open(): void {
    const { session, draft, mode } = this.#context;
    const { options, seed, notes, people } = session;
    const previous = people.length === 1 ? this.#lastFleet : undefined;
    this.draft = new Draft(options, draft ?? { previous });
    // Another person may know the seed, and must not learn the fleet from it.
    this.#random = Random.from(notes.opponents.length > 0 ? seed : Math.random(), 'shuffle');
    this.#press = undefined;
    // Whoever comes from the start screen wants to play, and can still move any ship.
    if (mode && !draft && !options.solo) this.draft.shuffle(this.#random);
  }

  /** Someone at this screen has moved. One who plays alone may want the same fleet next time. */
  placed(move: SeaBattleMove): void {
    if (!('fleet' in move)) return;
    this.#lastFleet = this.#context.session.people.length === 1 ? move.fleet : undefined;
    this.open();
  }

  replace(ships: Ship[]): void {
    this.draft.replace(ships);
    this.#context.keepDraft(this.draft.saved);
  }

  /** Whether a touch that starts on this cell is for the game, and must not scroll the page. */
  holds(cell: Cell): boolean {
    return !!this.draft.shipAt(cell) || (this.#engaged && this.draft.left.length > 0);
  }

  /** Wraps the grid of the person's own field. */
  listenTo(grid: Element): TemplateResult {
    return html`<div
      @pointerdown=${this.#pointerDown}
      @pointermove=${this.#pointerMove}
      @pointerup=${this.#pointerEnd}
      @pointercancel=${this.#pointerEnd}
      @touchmove=${this.#touchMove}
      @keydown=${this.#key}
    >
      ${grid}
    </div>`;
  }

  renderPanel(): TemplateResult {
    const { draft } = this;
    const { t } = this.#context;
    const complete = draft.left.length === 0;
    const empty = draft.ships.length === 0;
    const shuffle = (): void => {
      draft.shuffle(this.#random);
      this.#settled();
    };
    const start = (): unknown => this.#context.session.submit({ fleet: draft.ships });
    const takeBack = (): void => this.#takeBack(draft.ships.at(-1));
    const putBack = (): void => {
      draft.putBack();
      this.#settled();
    };
    const clear = (): void => {
      draft.replace([]);
      this.#settled();
    };
    const back =
      draft.previous.length > 0
        ? { label: t('putBack'), run: putBack }
        : { label: t('takeBack'), disabled: empty, run: takeBack };
    return html`<div class="note">
      <p>${t('howToPlace')}</p>
      ${button({ label: t('shuffle'), icon: SHUFFLE_ICON, run: shuffle }, complete ? '' : 'primary')}
      ${button({ label: t('start'), disabled: !complete, run: start }, complete ? 'primary' : '')}
      ${button(back)} ${button({ label: t('clear'), disabled: empty, run: clear })}
    </div>`;
  }

  #activate(cell: Cell, keyboard: boolean): void {
    const { draft } = this;
    // The click that ends a drag is no tap.
    if (!keyboard && this.#press?.dragged) return;
    if (draft.grip) {
      if (!sameCell(cell, this.#pointed)) draft.moveTo(cell);
      return this.#drop();
    }
    draft.cancel();
    const ship = draft.shipAt(cell);
    if (!ship && draft.left.length === 0) return this.#settled();
    if (!keyboard && ship?.length === 1) return this.#takeBack(ship);
    if (!keyboard && ship) return this.#turn(cell);
    this.#grab(cell);
    if (!keyboard && draft.left.includes(1)) this.#drop();
  }

  readonly #pointerDown = (event: PointerEvent): void => {
    const cell = this.grid.cellUnder(event);
    if (!cell || !this.#mayPlace() || event.button || !event.isPrimary) return;
    this.#press = { cell, time: event.timeStamp, down: true, dragged: false };
    (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly #pointerMove = (event: PointerEvent): void => {
    const press = this.#press;
    if (!event.isPrimary || !(press?.down || this.draft.grip)) return;
    const cell = this.grid.cellUnder(event);
    if (press?.down && !press.dragged && !sameCell(cell, press.cell)) {
      press.dragged = true;
      this.#grab(press.cell);
    }
    if (!sameCell(cell, this.#pointed)) this.#moveTo(cell);
  };

  readonly #pointerEnd = ({ type, isPrimary }: PointerEvent): void => {
    const press = this.#press;
    if (!isPrimary || !press?.down) return;
    press.down = false;
    if (!press.dragged || !this.draft.grip) return;
    if (type === 'pointerup') this.#drop();
    else this.#cancel();
  };

  readonly #touchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const press = this.#press;
      const drawing = press?.down && this.draft.left.length > 0;
      if (drawing && event.timeStamp - press.time > HOLD_MS) event.preventDefault();
    },
  };

  readonly #key = (event: KeyboardEvent): void => {
    const { key, code } = event;
    const { draft } = this;
    const { cursor } = this.grid;
    const ship = draft.grip?.ship ?? draft.shipAt(cursor);
    if (!this.#mayPlace() || isShortcut(event)) return;
    if (key === 'Escape' && draft.grip) this.#cancel();
    else if (ship && (key === 'Delete' || key === 'Backspace')) this.#takeBack(ship);
    else if (ship && (code === 'KeyR' || key === 'r')) this.#turn(cursor);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  #grab(cell: Cell): void {
    this.#pointed = cell;
    this.draft.grab(cell);
    if (this.draft.grip?.ship) this.#describe(this.draft.ghost);
    else this.#narrator.remark(() => this.#context.t('otherEnd'));
  }

  #moveTo(cell: Cell | undefined): void {
    if (!this.draft.grip || cell === this.#pointed) return;
    this.#pointed = cell;
    this.draft.moveTo(cell);
    this.#describe(this.draft.ghost);
  }

  /** A ship in hand stays in hand. */
  #turn(cell: Cell): void {
    const { draft } = this;
    const carried = draft.grip?.ship;
    if (!carried) draft.grab(cell);
    draft.turn(cell);
    if (carried) this.#describe(draft.ghost);
    else this.#drop();
  }

  #drop(): void {
    const { ghost } = this.draft;
    this.draft.drop();
    this.#describe(ghost);
    this.#settled();
  }

  #cancel(): void {
    this.draft.cancel();
    this.#narrator.remark();
  }

  #takeBack(ship: Ship | undefined): void {
    this.draft.remove(ship);
    this.#settled();
  }

  /** Says where a ship lies, or why it may not, or that letting go will take it back. */
  #describe(ship: Ship | undefined): void {
    const narrator = this.#narrator;
    const { t } = this.#context;
    const { fault } = this.draft;
    narrator.remark(() => {
      if (!ship) return t('takeBack');
      // A ship in hand stops at the edges, so it is never off the field.
      if (fault) return t(`fault.${fault.reason as Exclude<typeof fault.reason, 'off-field'>}`);
      const ends = shipCells(ship).filter((_, deck) => deck === 0 || deck === ship.length - 1);
      return ends.map((cell) => narrator.cell(cell)).join('–');
    });
  }

  /** After each finished step: it is saved, it sounds, and what is left to do is said. */
  #settled(): void {
    const { fault, left } = this.draft;
    const { t, sound, keepDraft } = this.#context;
    keepDraft(this.draft.saved);
    this.#engaged = true;
    sound.play(fault ? SOUNDS.refused : SOUNDS.placed);
    if (fault) return;
    this.#narrator.remark(() => t(left.length ? 'toPlace' : 'placed', { list: left.join(', ') }));
  }
}
