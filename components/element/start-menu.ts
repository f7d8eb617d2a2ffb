import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Mode } from '../model/definition.js';
import { offersModes } from './read-page.js';
import { MENU, modeNamed, setupOf } from '../model/modes.js';
import { DAILY, isSameSetup, utcDate } from '../model/setup.js';
import type { GameView } from './view.js';
import { button, ICONS, type Action } from '../ui/buttons.js';
import { openCollection } from '../features/collection/dialog.js';
import { scoreText } from '../ui/figures.js';
import { openList } from './menu.js';
import { askNewGame } from './new-game.js';
import type { Parts } from './parts.js';

/** The buttons of the start screen: the game that waits, then the modes. */
export class StartMenu<G extends GameTypes> {
  readonly #parts: Parts<G>;
  readonly #view: () => GameView<G>;
  #people: number | undefined;

  constructor(parts: Parts<G>, view: () => GameView<G>) {
    this.#parts = parts;
    this.#view = view;
  }

  /** Presses the main button. */
  confirm(): void {
    if (this.#leadsWithMode) this.#open(this.#mainMode);
    else this.#playOwnGame();
  }

  /** `startLabel` is for the element's own game, while that has not begun. */
  render(startLabel: string): TemplateResult {
    const { play, locale } = this.#parts;
    const { t } = locale;
    const modes = this.#modes;
    const label = this.#waits ? t('continue') : startLabel;
    const own = { label, icon: ICONS.play, run: () => this.#playOwnGame() };
    const newGame = { label: t('newGame'), run: () => askNewGame(this.#parts) };
    const ownButtons = html`<div class="own-game">
      ${button(own, 'primary')}${play.inProgress && !offersModes(play.page) ? button(newGame) : nothing}
    </div>`;
    const groups = [...new Set(modes.map(({ group }) => group))];
    return html`<div class="start-menu">
      ${this.#leadsWithMode ? nothing : ownButtons}
      ${groups.map((group) => this.#renderGroup(group))}
      ${offersModes(play.page) && modes.some(({ players }) => players === 'chosen') ? this.#renderPeople() : nothing}
    </div>`;
  }

  get #waits(): boolean {
    const { inProgress, localGame, replay } = this.#parts.play;
    return inProgress || localGame?.draft !== undefined || !!replay;
  }

  /** Where nothing waits and the page has named no game, a mode is the main button. */
  get #leadsWithMode(): boolean {
    const { page, setup, isPageGame } = this.#parts.play;
    return (
      page.settings.mode === MENU &&
      offersModes(page) &&
      !this.#waits &&
      (isPageGame || !!setup.mode)
    );
  }

  /** A page whose game is the whole of a collection, such as a campaign, keeps the way to its map. */
  get #modes(): readonly Mode<G>[] {
    const { definition, play } = this.#parts;
    const { setup, settings } = play.page;
    if (offersModes(play.page)) return definition.modes;
    const mode = modeNamed(definition, definition.collection?.mode);
    const isPageGame =
      mode?.options &&
      isSameSetup(definition, { ...setup, options: mode.options, seed: undefined }, setup);
    return isPageGame && settings.hints && !settings.demo && !play.replay ? [mode] : [];
  }

  get #mainMode(): Mode<G> {
    return this.#modes.find(({ featured }) => featured) ?? this.#modes[0];
  }

  get #chosenPeople(): number {
    return this.#people ?? this.#parts.play.setup.players;
  }

  #renderGroup(group: string | undefined): TemplateResult {
    const { t } = this.#parts.locale;
    const buttons = this.#modes
      .filter((mode) => mode.group === group)
      .map((mode) => this.#renderMode(mode));
    if (!group)
      return html`<div class="modes">
        ${buttons}${this.#renderOnline()}${this.#renderCustom()}
      </div>`;
    const title = t(`group.${group}`);
    return html`<div class="modes row" role="group" aria-label=${title}>
      <small>${title}</small>${buttons}
    </div>`;
  }

  #renderMode(mode: Mode<G>): TemplateResult {
    const isMain = this.#leadsWithMode && mode === this.#mainMode;
    return modeButton(
      this.#parts.locale.t(`mode.${mode.name}`),
      this.#detailOf(mode),
      () => this.#open(mode),
      isMain,
    );
  }

  #renderOnline(): unknown {
    const { online, play, locale } = this.#parts;
    const { t } = locale;
    if (!offersModes(play.page) || online.actions().length === 0) return nothing;
    const choose = (): void => openList(this.#parts, 'mode.online', () => online.actions());
    return modeButton(t('mode.online'), t('mode.online.detail'), choose, false);
  }

  #renderCustom(): unknown {
    const { play, locale } = this.#parts;
    const setup = play.kept.waitingSetup;
    return (
      setup &&
      modeButton(locale.t('preset.custom'), locale.t('continue'), () => play.switchTo(setup), false)
    );
  }

  #renderPeople(): TemplateResult {
    const { host, locale } = this.#parts;
    const choice = (count: number): Action => ({
      label: locale.t('people', { count }),
      pressed: count === this.#chosenPeople,
      run: () => {
        this.#people = count;
        host.requestUpdate();
      },
    });
    return html`<div class="people">${button(choice(1))}${button(choice(2))}</div>
      ${this.#chosenPeople > 1 ? html`<small class="touch-help">${locale.t('secondPlayer')}</small>` : nothing}`;
  }

  #detailOf({ name }: Mode<G>): string | undefined {
    const { definition, progress, locale } = this.#parts;
    const { t } = locale;
    const today = name === DAILY && progress.daily.on(utcDate())?.result;
    if (today) return `✓ ${scoreText(today, t)}`;
    const awards = name === definition.collection?.mode ? progress.awards : [];
    const count = awards.filter(Boolean).length;
    if (count > 0) return t('wonOf', { count, all: awards.length });
    return definition.texts.has(`mode.${name}.detail`) ? t(`mode.${name}.detail`) : undefined;
  }

  #playOwnGame(): void {
    const { play } = this.#parts;
    if (play.session.outcome && !play.replay) play.newGame();
    else play.proceed();
  }

  #open(mode: Mode<G>): void {
    const parts = this.#parts;
    const { definition, play } = parts;
    if (mode.name === definition.collection?.mode)
      return openCollection(parts, this.#view(), this.#chosenPeople);
    const setup = setupOf(definition, mode, this.#chosenPeople);
    // Continue is there for the game that waits. The day's attempt is never given up by accident.
    const restarts = isSameSetup(definition, setup, play.setup) && mode.name !== DAILY;
    if (restarts && play.inProgress) askNewGame(parts, setup);
    else play.switchTo(setup);
  }
}

function modeButton(
  label: string,
  detail: string | undefined,
  run: () => void,
  isMain: boolean,
): TemplateResult {
  return html`<button class="mode ${isMain ? 'primary' : ''}" @click=${run}>
    <b>${label}</b> ${detail && html`<span>${detail}</span>`}
  </button>`;
}
