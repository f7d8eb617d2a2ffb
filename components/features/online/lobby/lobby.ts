import { nothing } from 'lit';
import type { GameTypes } from '../../../../games/core/rules.js';
import { onlineStyles } from '../../../../styles/features/online.js';
import { modeNamed, rulesOf, setsGame } from '../../../model/setup.js';
import { forgetLink, linkFor } from '../../../platform/links.js';
import { listen } from '../../../platform/listener.js';
import { ICONS, type Action } from '../../../ui/buttons.js';
import type { Guest, OpenLobby } from '../handshake.js';
import { takeOverDialog, type DialogHost } from './dialogs.js';
import type { Mode, OnlineGame } from './games.js';
import { codeDialog, linkDialog, modeDialog } from './invitation-dialogs.js';
import { newCode, readCode } from './invitation.js';
import { Seats, type SavedSeat } from './seats.js';
import { renderBanner } from './status.js';
import { catalog } from './texts.js';
import { Visits } from './visits.js';

/** What lies behind one element's entrance to online play: an invitation, a code, a link, and a seat that was saved. */
export class Lobby<G extends GameTypes> implements OpenLobby {
  readonly #guest: Guest<G>;
  readonly #game: OnlineGame<G>;
  readonly #dialogHost: DialogHost;
  readonly #seats: Seats;
  readonly #visits: Visits<G>;
  /** A saved seat that the player may go back to. */
  #offeredSeat: SavedSeat | undefined;

  constructor(guest: Guest<G>, game: OnlineGame<G>) {
    const { host, locale, dialogs, store, announce } = guest;
    const t = locale.withCatalog(catalog);
    this.#guest = guest;
    this.#game = game;
    this.#dialogHost = { element: host, t, announce, close: () => dialogs.close() };
    this.#seats = new Seats(host, store);
    this.#visits = new Visits(guest, game, this.#dialogHost, this.#seats, () =>
      this.#findOfferedSeat(),
    );
    host.shadowRoot?.adoptedStyleSheets.push(onlineStyles.styleSheet as CSSStyleSheet);
    listen(host, window, 'hashchange', () => this.#followLink());
    listen(host, window, 'focus', () => this.#findOfferedSeat());
    // The constructor runs in the middle of a render, which opening a game would disturb.
    queueMicrotask(() => void this.#open());
  }

  get isSeated(): boolean {
    return !!this.#visits.view;
  }

  get hasBot(): boolean {
    return !!this.#visits.view?.party.hasBot;
  }

  get seatAction(): Action | undefined {
    const seat = this.#offeredSeat;
    const label = this.#dialogHost.t('online.return');
    return (
      this.#visits.view?.leaveAction ??
      (seat && { ...this.#returnAction(seat), label, icon: ICONS.play })
    );
  }

  invite(): void {
    const { modes } = this.#game;
    if (modes.length === 0) return this.#invite();
    this.#guest.dialogs.open(modeDialog(this.#dialogHost, modes, (mode) => this.#invite(mode)));
  }

  askCode(typed?: string): void {
    const { dialogs, host } = this.#guest;
    dialogs.open(codeDialog(this.#dialogHost, this.#accept, this.#decline, typed));
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector<HTMLElement>('.online-field')?.focus(),
    );
  }

  banner(): unknown {
    const { t } = this.#dialogHost;
    const { view } = this.#visits;
    const seat = this.#offeredSeat;
    if (view) return view.banner();
    // A seat that was left is offered only where no game would be disturbed.
    const isOffered = seat && (!seat.left || this.#guest.game.screen === 'start');
    if (!isOffered || !this.#guest.isAllowed()) return nothing;
    const close = { label: t('close'), icon: ICONS.close, run: () => this.#dismissSeat(seat) };
    return renderBanner(t, { status: 'unfinished', actions: [this.#returnAction(seat)], close });
  }

  askToExit(exit: () => void): void {
    const { view } = this.#visits;
    if (view) view.askToLeave(exit);
    else exit();
  }

  /** Whether a seat may be taken now, though the page may have changed during a wait. */
  get #isFree(): boolean {
    const { view } = this.#visits;
    return (
      this.#guest.host.isConnected && this.#guest.isAllowed() && (!view || !!view.party.ending)
    );
  }

  get #likeliestSeat(): SavedSeat | undefined {
    return this.#guest.isAllowed() ? this.#seats.list()[0] : undefined;
  }

  /** Only the tab that was playing goes on by itself. Any other offers to. */
  async #open(): Promise<void> {
    const { host, game } = this.#guest;
    const linked = linkFor(host).join;
    const seat = this.#likeliestSeat;
    const isMeant = seat && (linked === undefined || readCode(linked) === seat.code);
    const isOwn = isMeant && this.#seats.isOwn(seat) && !(await this.#seats.isTaken(seat));
    // A page that has yet to name its own servers again must not reach the public ones meanwhile.
    const hasSettings = !seat?.hadSettings || !!globalThis.recessOnline;
    if (isOwn && hasSettings && this.#isFree && !game.replay) return this.#visits.begin(seat);
    this.#findOfferedSeat();
    this.#followLink();
  }

  #findOfferedSeat(): void {
    const before = this.#offeredSeat;
    this.#offeredSeat = this.#likeliestSeat;
    if (this.#offeredSeat !== before) this.#guest.host.requestUpdate();
  }

  #returnAction(seat: SavedSeat): Action {
    return { label: this.#dialogHost.t('continue'), run: () => this.#join(seat.code, true) };
  }

  #dismissSeat(seat: SavedSeat): void {
    this.#offeredSeat = { ...seat, left: true };
    this.#guest.host.requestUpdate();
    void this.#seats.markLeft(seat);
  }

  #invite(preset?: Mode): void {
    const { game } = this.#guest;
    const { definition } = game;
    // A mode's rules, such as the day's or one stage's, are for playing here.
    const setup = game.setup.mode ? game.page.setup : game.setup;
    // The options in force may not fit another preset.
    const asOnStartScreen = { preset, ...modeNamed(definition, preset)?.options };
    const fitting = [preset, asOnStartScreen.preset];
    const keepsRules =
      !preset ||
      (setsGame(setup) && fitting.some((one) => one === rulesOf(definition, setup).preset));
    const options = { ...(keepsRules ? setup.options : asOnStartScreen), ...this.#game.forTwo };
    this.#visits.begin({ code: newCode(), setup: { ...setup, options, players: 2 } });
  }

  #followLink(): void {
    const { host, dialogs } = this.#guest;
    const linked = linkFor(host).join;
    const code = readCode(linked ?? '');
    const party = this.#visits.view?.party;
    if (linked === undefined || !this.#guest.isAllowed() || (code && code === party?.code)) return;
    host.scrollIntoView({ block: 'center' });
    if (!code) return this.askCode(linked);
    dialogs.open(linkDialog(this.#dialogHost, code, this.#accept, this.#decline));
    void host.updateComplete.then(() => dialogs.focusFront());
  }

  /** An invitation must not end a game with someone else unasked. */
  readonly #accept = (code: string): void => this.askToExit(() => void this.#join(code));

  readonly #decline = (): void => {
    const { host, dialogs } = this.#guest;
    if (linkFor(host).join !== undefined) forgetLink();
    dialogs.close();
  };

  /** Takes back a seat that this browser has in that game, or else asks the host for one. */
  async #join(code: string, isReturn = false): Promise<void> {
    const { host, dialogs } = this.#guest;
    const seats = this.#seats.list().filter((seat) => seat.code === code);
    // Read again, since another tab may have played on meanwhile.
    const take = (seat: SavedSeat): void =>
      this.#visits.begin(this.#seats.latest(seat) ?? { code });
    const before = this.#visits.view;
    for (const seat of seats) {
      const isTaken = await this.#seats.isTaken(seat);
      if (!host.isConnected || this.#visits.view !== before) return;
      if (!isTaken) return take(seat);
    }
    // An invitation that waits in another tab may be answered from this one.
    const wanted =
      seats.find(({ setup }) => !setup) ??
      seats.find(({ party }) => isReturn || party.link?.partner);
    if (wanted) dialogs.open(takeOverDialog(this.#dialogHost, () => take(wanted)));
    else this.#visits.begin({ code });
  }
}
