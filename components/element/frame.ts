import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../games/core/rules.js';
import { firstAnswer } from '../model/keeping.js';
import type { PageErrors } from '../platform/errors.js';
import { OWN_PAGE } from '../platform/events.js';
import type { Sound } from '../platform/sound.js';
import { openList } from '../ui/action-list.js';
import { button, icon, ICONS } from '../ui/buttons.js';
import { renderDialog } from '../ui/dialog-box.js';
import type { FocusPlaces } from '../ui/dialogs.js';
import { renderErrors } from '../ui/errors.js';
import { renderWords } from '../ui/words.js';
import { afterGameActions } from './ending.js';
import { renderPlace, type ElementContext, type Hooks, type Place } from './feature.js';
import { placedActions } from './menu.js';
import { Notices } from './notices.js';
import { askToExit, titleExits } from './questions.js';

/** Where the focus goes while no dialog is open. */
export const FOCUS: FocusPlaces = {
  front: ['.cover .primary', '.game-view [tabindex="0"]', '.frame'],
  returnsTo: '.game-view',
};

/** All that surrounds a game: errors, toolbar, the features' places, covers and the dialog. */
export class Frame<G extends GameTypes> {
  readonly #context: ElementContext<G>;
  readonly #hooks: readonly Hooks<G>[];
  readonly #sound: Sound;
  readonly #errors: PageErrors;
  readonly #notices: Notices<G>;

  constructor(
    context: ElementContext<G>,
    hooks: readonly Hooks<G>[],
    sound: Sound,
    errors: PageErrors,
  ) {
    this.#context = context;
    this.#hooks = hooks;
    this.#sound = sound;
    this.#errors = errors;
    this.#notices = new Notices(context, hooks);
  }

  /** Gives the keys to the game, or to the dialog that is over it. */
  focus(options?: FocusOptions): void {
    this.#context.dialogs.focusFront(options);
  }

  /** Calls `exit`, unless the player thinks better of it. */
  askToExit(exit?: () => void): void {
    askToExit(this.#context, this.#hooks, exit);
  }

  render(): TemplateResult {
    const { host, game, locale, dialogs, view } = this.#context;
    const { settings } = game.page;
    const picture = view().render();
    const dialog = dialogs.current;
    const cover = view().cover?.();
    const place = (name: Place, inner?: unknown): unknown => renderPlace(this.#hooks, name, inner);
    const [bar, track, comments] = [place('bar'), place('track'), place('comments')];
    const controls = place('controls', track);
    const notices = this.#notices.render();
    const isFilled = host.hasAttribute(OWN_PAGE) || host.shadowRoot?.fullscreenElement;
    const classes = [
      `preset-${game.session.options.preset}`,
      // An iframe may be as tall as its content, and so is no screen to fit.
      (isFilled || window === parent) && 'fitted',
      isFilled && 'filled',
      bar && 'with-mode-bar',
      controls && 'with-controls',
      comments && 'with-comments',
      track && 'with-track',
    ];
    return html`
      <div
        class="frame ${classes.filter(Boolean).join(' ')}"
        lang=${locale.language}
        dir=${locale.t('direction')}
        tabindex="-1"
        @focus=${() => this.focus()}
        @fullscreenchange=${() => host.requestUpdate()}
      >
        ${renderErrors(this.#errors.all, locale.t)}
        <div class="content" ?inert=${!!dialog && !dialog.ending}>
          ${notices.above}
          ${settings.toolbar ? this.#renderToolbar(bar, !!dialog?.ending) : bar}${place('banner')}
          <div class="screen" ?inert=${!!dialog}>
            <div class="game-view" ?inert=${!!cover}>${picture}</div>
            ${cover}
          </div>
          ${controls} ${comments}
          ${!settings.toolbar && game.screen === 'ended' && !dialog ? this.#renderAfterGame() : nothing}
          ${place('foot')}
          <div class="notices">${notices.below}</div>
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
      ${renderWords(host, '', settings.caption)}
    `;
  }

  #renderToolbar(bar: unknown, isEndingUp: boolean): TemplateResult {
    const { dialogs, locale } = this.#context;
    const { t } = locale;
    const actions = (isUp?: boolean): ReturnType<typeof placedActions> =>
      placedActions(this.#context, this.#hooks, this.#sound, isUp);
    const menu = {
      label: t('menu'),
      icon: ICONS.menu,
      run: () =>
        openList(
          dialogs,
          () => t('menu'),
          () => actions().menu,
        ),
    };
    return html`
      <div part="toolbar" role="group" aria-label=${t('title')}>
        ${this.#renderTitle()}${bar}
        ${actions(isEndingUp).toolbar.map((action) => button(action, 'tool'))}
        ${button(menu, 'tool')}
      </div>
    `;
  }

  /** The title leads up: to the start screen, and from there wherever a feature says. */
  #renderTitle(): TemplateResult {
    const { game, locale } = this.#context;
    const title = locale.t('title');
    const home = game.screen === 'start' && firstAnswer(this.#hooks, (hooks) => hooks.home?.());
    const up = titleExits(game) ? { label: locale.t('exit'), run: () => this.askToExit() } : home;
    if (!up) return html`<b>${title}</b>`;
    return html`<button
      class="home"
      title=${up.label}
      aria-label=${home ? nothing : `${title}: ${up.label}`}
      @click=${() => up.run()}
    >
      ${icon(ICONS.back)}<b>${home ? up.label : title}</b>
    </button>`;
  }

  /** Without a toolbar, these would be out of reach once the ending is closed. */
  #renderAfterGame(): TemplateResult {
    const { locale, dialogs, askNewGame } = this.#context;
    const newGame = { label: locale.t('newGame'), run: () => askNewGame() };
    const others = afterGameActions(this.#hooks, () => dialogs.close());
    return html`<div class="buttons">
      ${button(newGame, 'primary')}${others.map((action) => button(action))}
    </div>`;
  }
}
