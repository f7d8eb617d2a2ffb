import { html, nothing } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { button, ICONS } from '../buttons.js';
import type { Action, Dialog } from '../controllers/dialogs.js';
import type { Extension } from '../extension.js';
import type { Plan } from '../plan.js';
import type { Presenter } from '../presenter.js';
import type { Table } from '../table.js';
import { resultsTable } from './results-table.js';
import { settingsDialog } from './settings-dialog.js';
import { shareDialog } from './share-dialog.js';

/** What the toolbar and the menu offer, and the dialogs that they lead to. */
export class Menus<G extends GameTypes> {
  extension: Extension | undefined;
  readonly #table: Table<G, string>;
  readonly #presenter: Presenter<G>;

  constructor(table: Table<G, string>, presenter: Presenter<G>) {
    this.#table = table;
    this.#presenter = presenter;
  }

  get actions(): Action[] {
    const table = this.#table;
    const { sound, session, replay, host } = table;
    const { t } = table.locale;
    const action = (key: keyof typeof ICONS, run: () => void, more?: Partial<Action>): Action => ({
      label: t(key),
      icon: ICONS[key],
      run,
      ...more,
    });
    const inFullScreen = !!host.shadowRoot?.fullscreenElement;
    const toggleFullScreen = (): void => {
      const frame = host.renderRoot.querySelector('.frame');
      // A refusal leaves the game as it was, which says enough.
      (inFullScreen ? document.exitFullscreen() : frame?.requestFullscreen())?.catch(
        () => undefined,
      );
    };
    const toggleSound = (): void => {
      sound.on = !sound.on;
      sound.play([['sine', 660, 880, 0.15, 0.1]]);
      host.requestUpdate();
    };
    const playable = !table.settings.replay || !replay;
    const all = [
      ...(this.#presenter.actions?.() ?? []),
      session.outcome &&
        !replay &&
        action('flag', () => this.openEnding(), { label: t('result'), bar: 'wide' }),
      playable && action('newGame', () => this.askNewGame(), { bar: 'always' }),
      ...(playable ? (this.extension?.actions() ?? []) : []),
      action('help', () => this.#inform('help', () => this.#presenter.help()), { bar: 'always' }),
      playable && action('settings', () => this.#openSettings(), { bar: 'wide' }),
      playable && action('results', () => this.#inform('results', () => resultsTable(table))),
      action('sound', toggleSound, {
        icon: sound.on ? ICONS.sound : ICONS.muted,
        pressed: sound.on,
        bar: 'wide',
      }),
      document.fullscreenEnabled &&
        action('fullScreen', toggleFullScreen, { pressed: inFullScreen }),
      action('exit', () => table.exit()),
    ];
    return all.filter((item) => !!item);
  }

  openMenu(): void {
    const { dialogs, locale } = this.#table;
    const item = (action: Action): unknown =>
      button({
        ...action,
        run: () => {
          dialogs.close();
          action.run();
        },
      });
    dialogs.open(() => ({
      title: locale.t('menu'),
      body: html`<div class="list">${this.actions.map(item)}</div>`,
    }));
  }

  askNewGame(plan?: Plan): void {
    const table = this.#table;
    const { dialogs } = table;
    const { t } = table.locale;
    const start = (): void => {
      dialogs.close();
      table.newGame(plan);
    };
    if (!table.inProgress) return start();
    dialogs.open(() => ({
      title: t('discard'),
      body: html`<p>${t('discardDetail')}</p>`,
      buttons: [
        { label: t('newGame'), run: start },
        { label: t('cancel'), run: () => dialogs.close() },
      ],
    }));
  }

  openEnding(): void {
    const table = this.#table;
    const { dialogs, session } = table;
    const { outcome } = session;
    const { t } = table.locale;
    if (!outcome) return;
    const watch = (): void => {
      table.watch(session.record);
      if (table.replay) table.replay.playing = table.replay.steps > 0;
    };
    dialogs.open((): Dialog => {
      const { title, body, again } = this.#presenter.ending(outcome);
      return {
        title,
        body: html`${body}${session.notes.assisted ? html`<p><small>${t('assisted')}</small></p>` : nothing}`,
        buttons: [
          { label: again ?? t('newGame'), run: () => this.askNewGame() },
          { label: t('watch'), run: watch },
          {
            label: t('share'),
            run: () => dialogs.open(shareDialog(table, () => this.openEnding())),
          },
          { label: t('exit'), run: () => table.exit() },
        ],
        // In a game of ticks, Esc always leads to the title screen.
        escape: table.definition.rules.tick && (() => table.exit()),
      };
    });
  }

  #openSettings(): void {
    const preferences = (): unknown => this.#presenter.preferences?.();
    this.#table.dialogs.open(
      settingsDialog(this.#table, preferences, (plan) => this.askNewGame(plan)),
    );
  }

  #inform(title: string, body: () => unknown): void {
    const { dialogs, locale } = this.#table;
    dialogs.open(() => ({ title: locale.t(title), body: body() }));
  }
}
