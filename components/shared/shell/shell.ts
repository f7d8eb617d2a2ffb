import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { Alarm } from '../controllers/alarm.js';
import { listen } from '../controllers/listener.js';
import type { Definition } from '../definition.js';
import { EXTENDED, offeredExtension } from '../extension.js';
import type { Presenter } from '../presenter.js';
import type { Answer, Change } from '../sessions/session.js';
import { Table } from '../table.js';
import { renderFrame } from './frame.js';
import { Menus } from './menus.js';

/** A replay of ticks moves its slider this many moves apart, not at every frame. */
const MOVES_PER_SLIDE = 12;

/** Joins a table, a presenter and the frame, and paces whatever happens by itself. */
export class Shell<G extends GameTypes> implements ReactiveController {
  readonly table: Table<G, string>;
  readonly presenter: Presenter<G>;
  readonly #menus: Menus<G>;
  readonly #nextMove: Alarm;
  readonly #ending: Alarm;
  #extended = false;

  constructor(
    host: ReactiveElement,
    definition: Definition<G>,
    present: (table: Table<G, string>) => Presenter<G>,
  ) {
    this.table = new Table(host, definition, (change) => this.#changed(change));
    this.presenter = present(this.table);
    this.#menus = new Menus(this.table, this.presenter);
    this.#nextMove = new Alarm(host);
    this.#ending = new Alarm(host);
    host.addController(this);
    listen(host, window, EXTENDED, () => host.requestUpdate());
  }

  /** Before each render. */
  prepare(): void {
    this.table.locale.refresh();
    this.table.sync();
    // A `bot` leaves the title screen, and the page hears of it with whatever else it has set.
    if (this.table.screen === 'play') this.table.enter();
    const extend = offeredExtension();
    if (!extend || this.#extended) return;
    this.#extended = true;
    this.#menus.extension = extend(this.table);
  }

  render(): TemplateResult {
    return renderFrame(this.table, this.#menus, this.presenter.render());
  }

  /** A move from the page, which should not have to wait for a reply that has nothing to show. */
  submit(move: unknown): Answer {
    const { session } = this.table;
    const answer = session.submit(move);
    if (answer.ok && session.due && this.presenter.pace() === 0) session.advance();
    return answer;
  }

  hostUpdated(): void {
    const { session, running, replay, definition } = this.table;
    if (definition.rules.tick || !running || !session.due) this.#nextMove.clear();
    else if (!this.#nextMove.pending) {
      this.#nextMove.set(this.presenter.pace() / (replay?.speed ?? 1), () => session.advance());
    }
  }

  #changed(change: Change<G>): void {
    const { session, replay, dialogs, host } = this.table;
    this.#nextMove.clear();
    this.#ending.clear();
    this.presenter.changed(change);
    if (replay) {
      if (!replay.playing || replay.position % MOVES_PER_SLIDE === 0) host.requestUpdate();
    } else if (change.type === 'jump') dialogs.close();
    else if (session.outcome) {
      this.#ending.set(change.type === 'move' ? this.presenter.pace() : 0, () => {
        if (this.table.screen === 'play' && !dialogs.current) this.#menus.openEnding();
      });
    }
  }
}
