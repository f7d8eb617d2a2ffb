import { sameCell } from '../../games/core/grid.js';
import type { Cell } from '../../games/core/grid.js';
import { distancesFrom } from '../../games/lines/path.js';
import type { LinesMove } from '../../games/lines/types.js';
import { listen } from '../shared/controllers/listener.js';
import { colorAt } from './cells.js';
import type { Key, LinesTable } from './messages.js';
import { nameCell, namePlace } from './narration.js';
import { SearchLesson } from './search-lesson.js';
import { SOUNDS } from './sounds.js';

/** The person's side of the game: it turns picked cells into moves, and asks for hints and undo. */
export class Hand {
  readonly lesson: SearchLesson;
  selected: Cell | undefined;
  /** Steps from the selected ball to each cell, in row order. */
  distances: number[] = [];
  /** The cell under the pointer or the keyboard's cursor. */
  aim: Cell | undefined;
  hinted: LinesMove | undefined;
  /** The answer to the last thing that the person did, in place of the usual status. */
  remark: Key | undefined;
  readonly #table: LinesTable;

  constructor(table: LinesTable) {
    this.#table = table;
    this.lesson = new SearchLesson(table);
    listen(table.host, table.host, 'keydown', (event: KeyboardEvent) => this.#key(event));
  }

  /** Whether a person makes the moves, and not a bot or a record. */
  get playing(): boolean {
    return this.#table.session.people.length > 0;
  }

  /** The teaching view lets a watcher select balls too. */
  get canPick(): boolean {
    return !this.#table.session.outcome && (this.playing || this.lesson.on);
  }

  /** Lets go of all that was about the board as it stood. */
  clear(): void {
    this.hinted = undefined;
    this.#select(undefined);
  }

  point(cell: Cell | undefined): void {
    this.aim = cell;
    if (this.selected) this.#table.host.requestUpdate();
  }

  pick(cell: Cell): void {
    const { session, announcer, sound, locale } = this.#table;
    const { t } = locale;
    const color = colorAt(session.view(0), cell);
    if (!this.canPick) return;
    if (sameCell(cell, this.selected)) {
      this.#select(undefined);
      announcer.say(t('deselected'));
    } else if (color) {
      this.#select(cell);
      announcer.say(t('selected', { what: nameCell(t, cell, color) }));
      sound.play([SOUNDS.select]);
    } else if (this.playing) {
      // A hint's ball needs no selecting.
      const from = this.selected ?? (sameCell(cell, this.hinted?.to) && this.hinted?.from);
      const reason = from ? session.submit({ from, to: cell }).reason : 'no-ball';
      if (!reason) return;
      this.remark = reason as Key;
      announcer.say(t(this.remark));
      sound.play([SOUNDS.refuse]);
    }
  }

  toggleLesson(): void {
    this.lesson.on = !this.lesson.on;
    this.#select(this.canPick ? this.selected : undefined);
  }

  undo(): boolean {
    const table = this.#table;
    table.sync();
    const undone = table.helping && table.dealer.session.undo();
    if (undone) table.announcer.say(table.locale.t('undone'));
    return undone;
  }

  hint(): LinesMove | undefined {
    const { session, definition, dealer, announcer, locale } = this.#table;
    const { t } = locale;
    if (session.outcome) return undefined;
    const view = session.view(0);
    const move = definition.bots.create('expert', session.seed)(view);
    session.notes.assisted = true;
    dealer.save();
    this.#select(undefined);
    this.hinted = structuredClone(move);
    this.remark = 'hinted';
    const ball = nameCell(t, move.from, colorAt(view, move.from));
    announcer.say(`${t('hint')}: ${ball} → ${namePlace(t, move.to)}`);
    return move;
  }

  #select(cell: Cell | undefined): void {
    const { session, host } = this.#table;
    this.selected = cell;
    this.distances = cell ? distancesFrom(session.view(0).board, cell) : [];
    this.remark = undefined;
    this.lesson.restart(this.distances);
    host.requestUpdate();
  }

  #key(event: KeyboardEvent): void {
    const { host, dialogs, session } = this.#table;
    // Not the page's own content after a self-closed tag, nor a dialog, unless the game is over.
    const focused = host.shadowRoot?.activeElement;
    if (!focused || focused.matches('.cover *, .dialog input')) return;
    if (dialogs.current && !session.outcome) return;
    const command = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    if (event.key === 'Escape' && this.selected) this.pick(this.selected);
    else if (command && (event.key === 'z' || event.code === 'KeyZ')) this.undo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
