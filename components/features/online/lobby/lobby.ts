import { nothing } from 'lit';
import type { GameTypes } from '../../../../games/core/rules.js';
import { onlineStyles } from '../../../../styles/features/online.js';
import { listen } from '../../../platform/listener.js';
import type { Extensible, Extension } from '../handshake.js';
import { linkFor } from '../../../platform/links.js';
import { modeNamed } from '../../../model/modes.js';
import { DAILY, rulesOf, setsGame } from '../../../model/setup.js';
import { ICONS, type Action } from '../../../ui/buttons.js';
import { takeOverDialog, type DialogHost } from './dialogs.js';
import type { Mode, OnlineGame } from './games.js';
import { codeDialog, modeDialog } from './invitation-dialogs.js';
import { newCode, readCode } from './invitation.js';
import { catalog } from './texts.js';
import { Seats, type SavedSeat } from './seats.js';
import { renderBanner } from './status.js';
import { Visits } from './visits.js';

const INVITE_ICON =
  'M3 20a6.5 6.5 0 0 1 13 0M9.5 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M19 7v6m-3-3h6';
const JOIN_ICON = 'M14 4h5v16h-5M4 12h10m-4-4 4 4-4 4';

/** The ways into online play for one element: the menu, a link, and a seat that was saved. */
export class Lobby<G extends GameTypes> implements Extension {
  readonly #element: Extensible<G>;
  readonly #game: OnlineGame<G>;
  readonly #dialogHost: DialogHost;
  readonly #seats: Seats;
  readonly #visits: Visits<G>;
  /** A saved seat that the player may go back to. */
  #offeredSeat: SavedSeat | undefined;

  constructor(element: Extensible<G>, game: OnlineGame<G>) {
    const { host, locale, dialogs, store, announce } = element;
    const t = locale.withCatalog(catalog);
    this.#element = element;
    this.#game = game;
    this.#dialogHost = { element: host, t, announce, close: () => dialogs.close() };
    this.#seats = new Seats(host, store);
    this.#visits = new Visits(element, game, this.#dialogHost, this.#seats, () =>
      this.#findOfferedSeat(),
    );
    host.shadowRoot?.adoptedStyleSheets.push(onlineStyles.styleSheet as CSSStyleSheet);
    listen(host, window, 'hashchange', () => this.#followLink());
    listen(host, window, 'focus', () => this.#findOfferedSeat());
    // The constructor runs in the middle of a render, which opening a game would disturb.
    queueMicrotask(() => void this.#open());
  }

  actions(): Action[] {
    const { t } = this.#dialogHost;
    const { view } = this.#visits;
    if (view) return [view.leaveAction];
    if (!this.#allowed || this.#isPlayingAlone) return [];
    return [
      ...(this.#offeredSeat
        ? [
            {
              ...this.#returnAction(this.#offeredSeat),
              label: t('online.return'),
              icon: ICONS.play,
            },
          ]
        : []),
      { label: t('online.invite'), icon: INVITE_ICON, bar: 'wide', run: () => this.#askMode() },
      { label: t('online.join'), icon: JOIN_ICON, run: () => this.#askCode() },
    ];
  }

  banner(): unknown {
    const { t } = this.#dialogHost;
    const { view } = this.#visits;
    const seat = this.#offeredSeat;
    if (view) return view.banner();
    // A seat that was left is offered only where no game would be disturbed.
    const isOffered = seat && (!seat.left || this.#element.play.screen === 'start');
    if (!isOffered || !this.#allowed) return nothing;
    const close = { label: t('close'), icon: ICONS.close, run: () => this.#dismissSeat(seat) };
    return renderBanner(t, { status: 'unfinished', actions: [this.#returnAction(seat)], close });
  }

  hasFriend(): boolean {
    const { view } = this.#visits;
    return !!view?.shown && view.party.hasFriend;
  }

  askToExit(exit: () => void): void {
    const { view } = this.#visits;
    if (view) view.askToLeave(exit);
    else exit();
  }

  /** Not in a graded game, whose rules and opponent are locked, nor in a replay or a diagram. */
  get #allowed(): boolean {
    const { definition, play } = this.#element;
    const { hints, replay } = play.settings;
    return (
      hints &&
      !replay &&
      !play.page.diagram &&
      !this.#game.isSolo?.(rulesOf(definition, play.page.setup))
    );
  }

  /** The start screen offers online play whatever game waits behind it. */
  get #isPlayingAlone(): boolean {
    const { screen, session, setup } = this.#element.play;
    return screen !== 'start' && (setup.mode === DAILY || !!this.#game.isSolo?.(session.options));
  }

  /** Whether a seat may be taken now, though the page may have changed during a wait. */
  get #isFree(): boolean {
    const { view } = this.#visits;
    return this.#element.host.isConnected && this.#allowed && (!view || !!view.party.ending);
  }

  get #likeliestSeat(): SavedSeat | undefined {
    return this.#allowed ? this.#seats.list()[0] : undefined;
  }

  /** Only the tab that was playing goes on by itself. Any other offers to. */
  async #open(): Promise<void> {
    const { host, play } = this.#element;
    if (linkFor(host).join !== undefined) return this.#followLink();
    const seat = this.#likeliestSeat;
    const isOwn = seat && this.#seats.isOwn(seat) && !(await this.#seats.isTaken(seat));
    // A page that has yet to name its own servers again must not reach the public ones meanwhile.
    const hasSettings = !seat?.hadSettings || !!globalThis.recessOnline;
    if (isOwn && hasSettings && this.#isFree && !play.replay) this.#visits.begin(seat);
    else this.#findOfferedSeat();
  }

  #findOfferedSeat(): void {
    const before = this.#offeredSeat;
    this.#offeredSeat = this.#likeliestSeat;
    if (this.#offeredSeat !== before) this.#element.host.requestUpdate();
  }

  #returnAction(seat: SavedSeat): Action {
    return { label: this.#dialogHost.t('continue'), run: () => this.#join(seat.code, true) };
  }

  #dismissSeat(seat: SavedSeat): void {
    this.#offeredSeat = { ...seat, left: true };
    this.#element.host.requestUpdate();
    void this.#seats.markLeft(seat);
  }

  #askMode(): void {
    const { modes } = this.#game;
    if (modes.length === 0) return this.#invite();
    this.#element.dialogs.open(modeDialog(this.#dialogHost, modes, (mode) => this.#invite(mode)));
  }

  #invite(preset?: Mode): void {
    const { definition, play } = this.#element;
    // A mode's rules, such as the day's or one stage's, are for playing here.
    const setup = play.setup.mode ? play.page.setup : play.setup;
    // The options in force may not fit another preset.
    const keepsRules = !preset || (setsGame(setup) && preset === rulesOf(definition, setup).preset);
    const asOnStartScreen = { preset, ...modeNamed(definition, preset)?.options };
    const options = { ...(keepsRules ? setup.options : asOnStartScreen), ...this.#game.forTwo };
    this.#visits.begin({ code: newCode(), setup: { ...setup, options, players: 2 } });
  }

  #askCode(typed?: string): void {
    const { dialogs, host } = this.#element;
    dialogs.open(codeDialog(this.#dialogHost, (code) => this.#join(code), typed));
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector<HTMLElement>('.dialog input')?.focus(),
    );
  }

  #followLink(): void {
    const { host, dialogs } = this.#element;
    const linked = linkFor(host).join;
    const code = readCode(linked ?? '');
    const party = this.#visits.view?.party;
    if (linked === undefined || !this.#allowed || (code && code === party?.code)) return;
    host.scrollIntoView({ block: 'center' });
    // A link alone must not end a game with someone else.
    if (!code || !this.#isFree) return this.#askCode(linked);
    void this.#join(code)
      .then(() => host.updateComplete)
      .then(() => dialogs.focusFront());
  }

  /** Takes back a seat that this browser has in that game, or else asks the host for one. */
  async #join(code: string, isReturn = false): Promise<void> {
    const { host, dialogs } = this.#element;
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
