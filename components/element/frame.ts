import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../games/core/rules.js';
import { renderPupil } from '../features/assignment/pupils.js';
import type { GameView } from './view.js';
import { button, icon, ICONS, type Action } from '../ui/buttons.js';
import { renderComments } from '../features/replay/comments.js';
import { renderDialog } from '../ui/dialog-box.js';
import { afterGameActions } from './ending.js';
import { menuActions, openList } from './menu.js';
import { renderModeBar } from '../features/daily/mode-bar.js';
import { askNewGame, exitGame } from './new-game.js';
import { Notices, renderErrors } from './notices.js';
import type { Parts } from './parts.js';
import { renderReplayBar } from '../features/replay/replay-bar.js';
import type { StartMenu } from './start-menu.js';
import { renderTaskBar, showsTask } from '../features/assignment/task-bar.js';

/** All that surrounds a game: errors, toolbar, replay bar, covers and the dialog. */
export class Frame<G extends GameTypes> {
  readonly #parts: Parts<G>;
  readonly #view: GameView<G>;
  readonly #startMenu: StartMenu<G>;
  readonly #notices: Notices<G>;

  constructor(parts: Parts<G>, view: GameView<G>, startMenu: StartMenu<G>) {
    this.#startMenu = startMenu;
    this.#parts = parts;
    this.#view = view;
    this.#notices = new Notices(parts);
  }

  render(): TemplateResult {
    const parts = this.#parts;
    const { host, play, locale, dialogs, errors, input } = parts;
    const { settings, replay } = play;
    const game = this.#view.render();
    const dialog = dialogs.current;
    const cover = this.#renderCover();
    const modeBar = renderTaskBar(parts) ?? renderModeBar(parts, this.#view);
    const hasReplayBar = replay && (settings.toolbar || !settings.replay);
    const classes = [
      settings.theme,
      `preset-${play.session.options.preset}`,
      // An iframe may be as tall as its content, and so is no screen to fit.
      window === parent && 'fitted',
      modeBar && 'with-mode-bar',
      hasReplayBar && 'with-replay-bar',
      play.page.commentary?.comments.length && 'with-comments',
    ];
    return html`
      <div
        class="frame ${classes.filter(Boolean).join(' ')}"
        lang=${locale.language}
        dir=${locale.t('direction')}
        tabindex="-1"
        @focus=${() => dialogs.focusFront()}
        @fullscreenchange=${() => host.requestUpdate()}
      >
        ${renderErrors(errors.all, locale.t)}
        <div class="content" ?inert=${!!dialog && !dialog.ending}>
          ${this.#notices.renderAbove()}
          ${settings.toolbar ? this.#renderToolbar(modeBar) : modeBar}${parts.online.banner()}
          <div class="screen" ?inert=${!!dialog}>
            <div class="game-view" ?inert=${!!cover}>${game}</div>
            ${cover}
          </div>
          ${hasReplayBar ? renderReplayBar(parts, replay) : nothing} ${renderComments(parts)}
          ${!settings.toolbar && play.screen === 'ended' && !dialog ? this.#renderAfterGame() : nothing}
          ${showsTask(parts) ? renderPupil(parts) : nothing} ${this.#notices.renderBelow()}
        </div>
        ${
          dialog &&
          keyed(
            dialogs.identity,
            renderDialog(dialog, () => dialogs.close(), locale.t),
          )
        }
        <div class="unseen" role="log" aria-live="polite"></div>
      </div>
      <slot class=${input.hasPlainGrid ? 'with-grid' : ''}></slot>
    `;
  }

  #renderToolbar(modeBar: unknown): TemplateResult {
    const { t } = this.#parts.locale;
    const actions = (): Action[] => menuActions(this.#parts, this.#view);
    const menu = {
      label: t('menu'),
      icon: ICONS.menu,
      run: () => openList(this.#parts, 'menu', actions),
    };
    return html`
      <div part="toolbar" role="group" aria-label=${t('title')}>
        ${this.#renderTitle()}${modeBar}
        ${actions().map((action) => action.bar && button(action, `tool ${action.bar}`))}
        ${button(menu, 'tool')}
      </div>
    `;
  }

  /** The title leads to the start screen, except from an online game, which that would end. */
  #renderTitle(): TemplateResult {
    const { play, locale } = this.#parts;
    const title = html`<b>${locale.t('title')}</b>`;
    if (!play.localGame || play.screen === 'start') return title;
    const label = `${locale.t('title')}: ${locale.t('startScreen')}`;
    return html`<button
      class="home"
      title=${locale.t('startScreen')}
      aria-label=${label}
      @click=${() => exitGame(this.#parts)}
    >
      ${icon(ICONS.back)}${title}
    </button>`;
  }

  /** Without a toolbar, these would be out of reach once the ending is closed. */
  #renderAfterGame(): TemplateResult {
    const parts = this.#parts;
    const newGame = { label: parts.locale.t('newGame'), run: () => askNewGame(parts) };
    const others = afterGameActions(parts, () => parts.dialogs.close());
    return html`<div class="buttons">
      ${button(newGame, 'primary')}${others.map((action) => button(action))}
    </div>`;
  }

  /** The start and pause screens. */
  #renderCover(): TemplateResult | undefined {
    const { play, locale } = this.#parts;
    const { t } = locale;
    const atStart = play.screen === 'start';
    if (this.#view.drawsScreens || !(atStart || play.screen === 'paused')) return undefined;
    const resume = { label: t('continue'), icon: ICONS.play, run: () => play.proceed() };
    return html`<div class="cover ${atStart ? 'start' : ''}">
      ${atStart ? this.#view.poster?.() : nothing}
      <b>${t(atStart ? 'title' : 'paused')}</b>
      ${atStart ? this.#startMenu.render(t('play')) : button(resume, 'primary')}
    </div>`;
  }
}
