import { nothing } from 'lit';
import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Timeline } from '../../games/core/timeline.js';
import { onlineStyles } from '../../styles/online.js';
import { ICONS } from '../shared/buttons.js';
import type { Action } from '../shared/controllers/dialogs.js';
import { listen } from '../shared/controllers/listener.js';
import type { Extension } from '../shared/extension.js';
import { deal } from '../shared/plan.js';
import type { Session } from '../shared/sessions/session.js';
import type { Table } from '../shared/table.js';
import {
  codeDialog,
  connectingDialog,
  failureDialog,
  invitationDialog,
  leavingDialog,
  modeDialog,
  readyDialog,
} from './dialogs.js';
import type { Mode, OnlineGame } from './games.js';
import { forgetLink, linkedCode, newCode, readCode } from './invitation.js';
import { inEnglish, say } from './messages.js';
import type { Key } from './messages.js';
import { Party } from './party.js';
import { chosenTransport } from './settings.js';
import { renderBanner, statusOf } from './status.js';

const INVITE_ICON =
  'M3 20a6.5 6.5 0 0 1 13 0M9.5 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M19 7v6m-3-3h6';
const JOIN_ICON = 'M14 4h5v16h-5M4 12h10m-4-4 4 4-4 4';

/** Online play for one element: from the menu or a link to a party, and its games to the table. */
export class Lobby<G extends GameTypes> implements Extension, ReactiveController {
  readonly #table: Table<G, string>;
  readonly #game: OnlineGame<G>;
  #party: Party<G> | undefined;
  #seated: Session<G> | undefined;
  /** The party's state when the player and the page last heard of it. */
  #told: Key | undefined;

  constructor(table: Table<G, string>, game: OnlineGame<G>) {
    const { host } = table;
    this.#table = table;
    this.#game = game;
    host.shadowRoot?.adoptedStyleSheets.push(onlineStyles.styleSheet as CSSStyleSheet);
    host.addController(this);
    host.addEventListener('game-exit', () => this.#leave());
    listen(host, window, 'hashchange', () => this.#followLink());
    listen(host, window, 'pagehide', () => this.#leave());
    // This runs in the middle of a render.
    queueMicrotask(() => this.#followLink());
  }

  actions(): Action[] {
    const table = this.#table;
    if (this.#party) return [this.#leaveAction];
    if (!this.#allowed) return [];
    return [
      { label: say(table, 'invite'), icon: INVITE_ICON, bar: 'wide', run: () => this.#askMode() },
      { label: say(table, 'join'), icon: JOIN_ICON, run: () => this.#askCode() },
    ];
  }

  banner(): unknown {
    const table = this.#table;
    const party = this.#party;
    if (!party) return nothing;
    const status = statusOf(party);
    const show = { label: say(table, 'show'), run: () => this.#showProgress(party) };
    const accept = { label: say(table, 'accept'), run: () => party.askRematch() };
    const next = status === 'asked' ? accept : party.session ? undefined : show;
    return renderBanner(status, say(table, status), next, this.#leaveAction);
  }

  /** The page may put another game on the table. A replay only covers this one for a while. */
  hostUpdated(): void {
    const { session, replay } = this.#table;
    if (this.#seated && session !== this.#seated && !replay) {
      this.#seated = undefined;
      this.#leave();
    }
  }

  /** Moving an element is not removing it. */
  hostDisconnected(): void {
    queueMicrotask(() => this.#table.host.isConnected || this.#leave());
  }

  /** Not in a graded game, whose rules and opponent the page has locked, nor in a page's replay. */
  get #allowed(): boolean {
    const { hints, replay } = this.#table.settings;
    return hints && !replay;
  }

  get #leaveAction(): Action {
    const table = this.#table;
    const leave = (): void => this.#dismiss();
    const run = (): void => {
      const midGame = this.#seated && !this.#seated.outcome && !this.#party?.ending;
      if (midGame) table.dialogs.open(leavingDialog(table, leave));
      else leave();
    };
    return { label: say(table, 'leave'), icon: ICONS.close, run };
  }

  #askMode(): void {
    const table = this.#table;
    const { modes } = this.#game;
    if (modes.length === 0) this.#invite();
    else table.dialogs.open(modeDialog(table, modes, (mode) => this.#invite(mode)));
  }

  #invite(preset?: Mode): void {
    const { definition, dealer } = this.#table;
    const { plan, session } = dealer;
    // The options in force may not fit another preset.
    const chosen = !preset || preset === session.options.preset ? plan.options : { preset };
    const options = { ...chosen, ...this.#game.forTwo };
    const dealForTwo = (): Timeline<G> => deal(definition, { ...plan, options, players: 2 });
    this.#enter(newCode(), dealForTwo);
  }

  #askCode(typed?: string): void {
    const { dialogs, host } = this.#table;
    dialogs.open(codeDialog(this.#table, (code) => this.#enter(code), typed));
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector<HTMLElement>('.dialog input')?.focus(),
    );
  }

  #followLink(): void {
    const { host, dialogs } = this.#table;
    const linked = linkedCode(host);
    const code = readCode(linked ?? '');
    if (linked === undefined || !this.#allowed || (code && code === this.#party?.code)) return;
    host.scrollIntoView({ block: 'center' });
    // A link alone must not end a game with someone else.
    if (!code || (this.#party && !this.#party.ending)) return this.#askCode(linked);
    this.#enter(code);
    dialogs.focusFront();
  }

  /** With `deal` as the host, else as the guest. */
  #enter(code: string, deal?: () => Timeline<G>): void {
    const { rules } = this.#table.definition;
    const game = this.#game;
    const changed = (): void => this.#changed();
    const dismissed = (): void => this.#dismiss();
    this.#leave();
    try {
      // Tried at once: the page's map may have no place for a second player.
      deal?.();
      const transport = chosenTransport();
      if (typeof transport === 'string') return this.#fail(transport);
      this.#party = new Party({ rules, game, transport, code, deal, changed, dismissed });
    } catch (error) {
      return this.#fail('bad-settings', Object(error).message);
    }
    this.#showProgress(this.#party);
    this.#changed();
  }

  #showProgress(party: Party<G>): void {
    const dialog = party.hosting ? invitationDialog : connectingDialog;
    this.#table.dialogs.open(dialog(this.#table, party, () => this.#dismiss()));
  }

  #changed(): void {
    const table = this.#table;
    const party = this.#party;
    table.host.requestUpdate();
    if (!party) return;
    const { session, ending, hitch } = party;
    if (session && session !== this.#seated) this.#seat(session);

    const news = ending ?? hitch ?? statusOf(party);
    if (news === this.#told || party !== this.#party) return;
    this.#told = news;
    table.announcer.say(say(table, news));
    if (hitch) this.#tellPage(hitch);
    // A friend who leaves after the end leaves the result on the table.
    if (!ending || (ending === 'left' && session?.outcome)) return;
    if (!session) this.#leave();
    this.#fail(ending);
  }

  #seat(session: Session<G>): void {
    const table = this.#table;
    this.#forgetLink();
    this.#seated = session;
    table.seat(session);
    if (table.definition.rules.tick) table.dialogs.open(readyDialog(table));
  }

  #fail(cause: Key, detail?: string): void {
    this.#table.dialogs.open(failureDialog(this.#table, cause, () => this.#dismiss(), detail));
    if (cause !== 'left') this.#tellPage(cause, detail);
  }

  #tellPage(cause: Key, more = ''): void {
    const detail = { code: `online-${cause}`, message: `${inEnglish(cause)} ${more}`.trim() };
    const event = new CustomEvent('game-error', { detail, bubbles: true, composed: true });
    this.#table.host.dispatchEvent(event);
  }

  #dismiss(): void {
    this.#table.dialogs.close();
    this.#leave();
  }

  /** Ends the party, if there is one, and gives the table back to this device's own game. */
  #leave(): void {
    const table = this.#table;
    const seated = this.#seated;
    if (!this.#party) return;
    this.#party.leave();
    this.#forgetLink();
    this.#party = this.#seated = this.#told = undefined;
    table.dialogs.close();
    if (!seated) return;
    // That game must not run on before its player is ready.
    if (table.definition.rules.tick) table.screen = 'start';
    table.seat(undefined);
  }

  #forgetLink(): void {
    if (readCode(linkedCode(this.#table.host) ?? '') === this.#party?.code) forgetLink();
  }
}
