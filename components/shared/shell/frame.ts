import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { button, ICONS } from '../buttons.js';
import type { Dialog } from '../controllers/dialogs.js';
import type { Table } from '../table.js';
import type { Menus } from './menus.js';
import { replayBar } from './replay-bar.js';

/** The keys that a page may use to scroll or turn slides, and must not hear from a game. */
const OWN_KEYS = /^(Arrow\w+|Page\w+|Home|End|Enter| )$/;

/** All that surrounds a game: problems, toolbar, replay bar, covers and the dialog. */
export function renderFrame<G extends GameTypes>(
  table: Table<G, string>,
  menus: Menus<G>,
  game: unknown,
): TemplateResult {
  const { settings, locale, dialogs, replay } = table;
  const dialog = dialogs.current?.();
  const cover = renderCover(table);
  const keepKey = (event: KeyboardEvent): void => {
    if (OWN_KEYS.test(event.key)) event.stopPropagation();
  };
  return html`
    <div
      class="frame ${settings.theme}"
      lang=${locale.language}
      tabindex="-1"
      @focus=${() => dialogs.focusFront()}
      @keydown=${keepKey}
      @fullscreenchange=${() => table.host.requestUpdate()}
    >
      ${renderProblems(table)}
      <div class="room" ?inert=${!!dialog}>
        ${settings.toolbar ? renderToolbar(table, menus) : nothing}${menus.extension?.banner()}
        <div class="screen">
          <div class="stage" ?inert=${!!cover}>${game}</div>
          ${cover}
        </div>
        ${replay && (settings.toolbar || !settings.replay) ? replayBar(table, replay) : nothing}
      </div>
      ${dialog && renderDialog(table, dialog)}
      <div class="unseen" role="log" aria-live="polite"></div>
    </div>
    <slot class=${table.input.grid ? 'with-grid' : ''}></slot>
  `;
}

function renderProblems<G extends GameTypes>({
  problems,
  store,
  locale,
  host,
}: Table<G, string>): unknown[] {
  const { t } = locale;
  const dismiss = (): void => {
    store.metUnreadable = false;
    host.requestUpdate();
  };
  return [
    // These are for the page's author, and match the `game-error` event word for word.
    problems.map(
      ({ message }) =>
        html`<p class="problem" role="alert">${t('problem')} <span lang="en">${message}</span></p>`,
    ),
    store.metUnreadable
      ? html`<p class="notice" role="status">
          ${t('unreadable')}${button({ label: t('close'), icon: ICONS.close, run: dismiss }, 'tool')}
        </p>`
      : nothing,
  ];
}

function renderToolbar<G extends GameTypes>(
  table: Table<G, string>,
  menus: Menus<G>,
): TemplateResult {
  const { t } = table.locale;
  return html`
    <div part="toolbar" role="group" aria-label=${t('title')}>
      <b>${t('title')}</b>
      ${menus.actions.map((action) => action.bar && button(action, `tool ${action.bar}`))}
      ${button({ label: t('menu'), icon: ICONS.menu, run: () => menus.openMenu() }, 'tool')}
    </div>
  `;
}

/** A board game's start and pause screens. A game of ticks draws its own. */
function renderCover<G extends GameTypes>(table: Table<G, string>): TemplateResult | undefined {
  const { t } = table.locale;
  const atStart = table.screen === 'start';
  if (table.definition.rules.tick || !(atStart || table.paused)) return undefined;
  const run = (): void => {
    table.pause(false);
    if (atStart && table.session.outcome && !table.replay) table.newGame();
    else table.enter();
  };
  const label = t(atStart && !table.inProgress ? 'play' : 'continue');
  return html`<div class="cover">
    <b>${t(atStart ? 'title' : 'paused')}</b>${button({ label, icon: ICONS.play, run }, 'primary')}
  </div>`;
}

function renderDialog<G extends GameTypes>(
  { dialogs, locale }: Table<G, string>,
  dialog: Dialog,
): TemplateResult {
  const { title, body, buttons } = dialog;
  const close = (): void => dialogs.close();
  const onKey = (event: KeyboardEvent): void => {
    // A key still held from the game must not press a button that has only just appeared.
    if (event.repeat && /^(Enter| )$/.test(event.key)) event.preventDefault();
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    (dialog.escape ?? close)();
  };
  return html`
    <div
      class="backdrop"
      @keydown=${onKey}
      @click=${(event: Event) => event.target === event.currentTarget && close()}
    >
      <div
        class="dialog"
        role="dialog"
        aria-labelledby="title"
        aria-describedby=${buttons ? 'body' : nothing}
        tabindex="-1"
      >
        <div class="heading">
          <b id="title" role="heading" aria-level="2">${title}</b>
          ${button({ label: locale.t('close'), icon: ICONS.close, run: close }, 'tool')}
        </div>
        <div id="body" tabindex="0">${body}</div>
        ${buttons && html`<div class="buttons">${buttons.map((action, index) => button(action, index ? '' : 'primary'))}</div>`}
      </div>
    </div>
  `;
}
