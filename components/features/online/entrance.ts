import { html, type ReactiveController } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Choice, Hooks, MenuAction, Notice } from '../../element/feature.js';
import { offersOtherGames } from '../../model/page.js';
import { datedGame, rulesOf } from '../../model/setup.js';
import { published } from '../../platform/between-scripts.js';
import { tellError, type PageError } from '../../platform/errors.js';
import { linkFor } from '../../platform/links.js';
import { listen } from '../../platform/listener.js';
import { openList } from '../../ui/action-list.js';
import type { Action } from '../../ui/buttons.js';
import type { Dialog } from '../../ui/dialog-box.js';
import {
  ONLINE_LOADER,
  ONLINE_SCRIPT,
  SEATS,
  VERSION,
  type OnlineScript,
  type OpenLobby,
} from './handshake.js';
import type { Context } from './texts.js';

const INVITE_ICON =
  'M3 20a6.5 6.5 0 0 1 13 0M9.5 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M19 7v6m-3-3h6';
const JOIN_ICON = 'M14 4h5v16h-5M4 12h10m-4-4 4 4-4 4';

const MISMATCH: PageError = {
  code: 'online-other-release',
  message:
    'Online play is off: the online script and this game’s script are from different releases. ' +
    'Use both from the same one.',
};

/** What a game tells of playing it with a friend. */
export interface ForTwo<G extends GameTypes, View> {
  /** Whether these rules leave nothing for a second person to do. */
  isSolo?(options: G['options']): boolean;
  /** The keys, for a player who comes in by a link and passes no start screen. */
  controls?(view: View): unknown;
}

/** One element's ways into online play. All that lies behind them is in the online script. */
export class Entrance<G extends GameTypes, View> implements Hooks<G>, ReactiveController {
  readonly render = { banner: (): unknown => this.#renderBanner() };
  readonly #context: Context<G, View>;
  readonly #forTwo: ForTwo<G, View>;
  #script: OnlineScript | undefined;
  #lobby: OpenLobby | undefined;
  /** Whether to look for a link or a saved seat, which need the script with no press. */
  #mayBeAwaited = true;
  #isSeatOutOfReach = false;

  constructor(context: Context<G, View>, forTwo: ForTwo<G, View>) {
    const { host } = context;
    this.#context = context;
    this.#forTwo = forTwo;
    host.addController(this);
    for (const type of [ONLINE_SCRIPT, ONLINE_LOADER, 'hashchange', 'focus']) {
      listen(host, globalThis, type, () => {
        this.#mayBeAwaited = true;
        if (!this.#script) host.requestUpdate();
      });
    }
  }

  hostUpdate(): void {
    const { host, store } = this.#context;
    this.#meetScript();
    if (!host.hasUpdated && linkFor(host).mode === 'online') this.choices()[0]?.run();
    const load = loader();
    if (this.#script || !load || !this.#mayBeAwaited) return;
    this.#mayBeAwaited = false;
    if (linkFor(host).join !== undefined) void this.#enter();
    else if (store.list(SEATS, Boolean).length > 0) void this.#fetchForSeat(load);
  }

  /** The start screen has a button for these. */
  menu(): MenuAction[] {
    return this.choices().length > 0 && this.#context.game.screen === 'start'
      ? []
      : this.#waysIn.map((action) => ({ ...action, under: 'newGame' }));
  }

  choices(): Choice[] {
    const { game, dialogs, locale } = this.#context;
    const { t } = locale;
    if (!offersOtherGames(game.page) || this.#waysIn.length === 0) return [];
    const run = (): void =>
      openList(
        dialogs,
        () => t('mode.online'),
        () => this.#waysIn,
      );
    return [{ label: t('mode.online'), detail: t('mode.online.detail'), run }];
  }

  notices(): Notice[] {
    const { t } = this.#context.locale;
    const action = { label: t('tryAgain'), run: () => void this.#enter() };
    return this.#isSeatOutOfReach && !this.#script ? [{ text: t('online.unloaded'), action }] : [];
  }

  /** With the friend still in their seat, a new game is only an offer. */
  cost(): string | undefined {
    return this.#lobby?.hasBot ? this.#context.locale.t('discardDetail') : undefined;
  }

  askToExit(exit: () => void): void {
    if (this.#lobby) this.#lobby.askToExit(exit);
    else exit();
  }

  get #waysIn(): Action[] {
    const { t } = this.#context.locale;
    const lobby = this.#lobby;
    const isOpen = (this.#script ? lobby : loader()) && this.#isAllowed && !this.#isPlayingAlone;
    const all: (Action | undefined)[] = [
      lobby?.seatAction,
      {
        label: t('online.invite'),
        icon: INVITE_ICON,
        run: () => this.#enter('invite'),
      },
      { label: t('online.join'), icon: JOIN_ICON, run: () => this.#enter('askCode') },
    ];
    const offered = lobby?.isSeated ? [lobby.seatAction] : isOpen ? all : [];
    return offered.filter((action) => !!action);
  }

  /** Not in a graded game, whose rules and opponent are locked, nor in a replay or a diagram. */
  get #isAllowed(): boolean {
    const { definition, page } = this.#context.game;
    return (
      page.settings.hints &&
      !page.isReplayOnly &&
      !this.#forTwo.isSolo?.(rulesOf(definition, page.setup))
    );
  }

  /** The start screen offers online play whatever game waits behind it. */
  get #isPlayingAlone(): boolean {
    const { definition, screen, session, setup } = this.#context.game;
    return (
      screen !== 'start' &&
      !!(datedGame(definition, setup) || this.#forTwo.isSolo?.(session.options))
    );
  }

  #meetScript(): void {
    const context = this.#context;
    const script = published<OnlineScript>(ONLINE_SCRIPT);
    if (!script || this.#script) return;
    this.#script = script;
    if (script.version !== VERSION) return tellError(context.host, MISMATCH);
    this.#lobby = script.open({
      ...context,
      isAllowed: () => this.#isAllowed,
      controls: () => this.#forTwo.controls?.(context.view()),
    });
  }

  #renderBanner(): unknown {
    return this.#script && this.#script.version !== VERSION
      ? html`<p class="problem" role="alert" lang="en">${MISMATCH.message}</p>`
      : this.#lobby?.banner();
  }

  /** In the background: the seat may be one that the player has left. */
  async #fetchForSeat(load: () => Promise<unknown>): Promise<void> {
    await load();
    this.#isSeatOutOfReach = !published(ONLINE_SCRIPT);
    this.#context.host.requestUpdate();
  }

  /** Fetches the script first, if it is not there yet. It follows a link or a seat by itself. */
  async #enter(way?: 'invite' | 'askCode'): Promise<void> {
    const { dialogs, locale } = this.#context;
    const { t } = locale;
    if (this.#lobby) return way && this.#lobby[way]();
    const waiting = (): Dialog => ({ title: t('loading') });
    dialogs.open(waiting);
    await loader()?.();
    this.#meetScript();
    // The player may have closed it meanwhile.
    if (dialogs.identity !== waiting) return;
    dialogs.close();
    if (this.#script) return way && (this.#lobby as OpenLobby | undefined)?.[way]();
    dialogs.open(() => ({
      title: t('mode.online'),
      body: html`<p>${t('online.unloaded')}</p>`,
      buttons: [{ label: t('tryAgain'), run: () => void this.#enter(way) }],
    }));
  }
}

function loader(): (() => Promise<unknown>) | undefined {
  return published(ONLINE_LOADER);
}
