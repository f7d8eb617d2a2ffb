import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { teachStyles } from '../../../styles/site/teach.js';
import { Locale, Texts } from '../../platform/index.js';
import type { SeaBattle } from '../../sea-battle/index.js';
import {
  attributesOf,
  createGame,
  loadElement,
  loadOrTell,
  parametersOf,
  type Embed,
} from '../../tools/site-page/index.js';
import { ASSIGNMENT, bot, BOT_CODE, BOT_GAME, exercise, markupOf } from './examples.js';
import { catalog, type Key } from './texts.js';

const texts = new Texts(catalog);

/** What a blogger, a teacher and a programmer can each do, with a live example and the way to the tool. */
export class TeachPage extends LitElement {
  static override styles = teachStyles;
  readonly #locale = new Locale<Key>(this, texts);
  readonly #assignment = live(ASSIGNMENT);
  readonly #botGame = live(BOT_GAME) as SeaBattle;

  protected override willUpdate(): void {
    this.#locale.refresh();
  }

  protected override render(): TemplateResult {
    const { t, language } = this.#locale;
    const post = exercise(t);
    return html`
      <h2>${t('title')}</h2>
      <p>${t('lead')}</p>
      ${this.#renderUse(
        'blog',
        '#embed',
        markupOf(post),
        guard([language], () => live(post)),
      )}
      ${this.#renderUse(
        'class',
        `#${parametersOf(ASSIGNMENT, 'edit')}`,
        markupOf(ASSIGNMENT),
        this.#assignment,
        html`<a href="#grade">${t('grade')}</a>`,
      )}
      ${this.#renderUse(
        'code',
        '#lab',
        BOT_CODE,
        this.#botGame,
        html`<button @click=${() => this.#runBot()}>${t('run')}</button>`,
      )}
    `;
  }

  #renderUse(
    use: 'blog' | 'class' | 'code',
    tool: string,
    code: string,
    example: unknown,
    secondAction?: TemplateResult,
  ): TemplateResult {
    const { t } = this.#locale;
    return html`<section>
      <div class="words">
        <h3>${t(use)}</h3>
        <p>${t(`${use}.lead`)}</p>
        <pre>${code}</pre>
      </div>
      <div class="example ${use}">${example}</div>
      <div class="actions">
        <a class="main" href=${tool}>${t(`${use}.action`)}</a>${secondAction}
      </div>
    </section>`;
  }

  async #runBot(): Promise<void> {
    await customElements.whenDefined(BOT_GAME.tag);
    this.#botGame.bot = bot;
    this.#botGame.newGame();
  }
}

/** It comes to life when its script has arrived, and keeps nothing among the visitor's own games. */
function live(embed: Embed): HTMLElement {
  void loadOrTell(() => loadElement(embed.tag));
  return createGame(embed.tag, [...attributesOf(embed), ['storage', 'off']]);
}
