import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Grid } from '../../../games/core/grid.js';
import { LEVELS } from '../../../games/core/rules.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { kebabCase } from '../../shared/attributes.js';
import type { Attribute } from '../../shared/attributes.js';
import { button } from '../../shared/buttons.js';
import { copyText } from '../../shared/clipboard.js';
import type { Definition } from '../../shared/definition.js';
import { checkField, inputOf, selectField } from '../../shared/fields.js';
import { downloadAddress, isLocalAddress } from '../addresses.js';
import { createGame, GAMES, LANGUAGES, settableOn } from '../games.js';
import { messages } from '../messages.js';
import { SiteElement } from '../site-element.js';
import type { GridPainter } from './grid-painter.js';
import { frameSnippet, tagSnippet } from './snippets.js';
import type { Attributes } from './snippets.js';

const FIRST_SHOWN = ['preset', 'seed', 'hints', 'lang', 'theme'];
const DOWNLOADS = ['recess-games', ...GAMES.keys(), 'bot-lab', 'online'].map(
  (name) => `${name}.js`,
);

/** What the painter opens on: playable, so that the preview shows something at once. */
const FIRST_GRIDS: Record<string, Grid> = {
  board: ['.......', '.1...2.', '..1.2..', '.......', '..2.1..', '.2...1.', '1.....2'],
  map: [
    'E...E...E',
    '.#.....#.',
    '.#.%%%.#.',
    '...~.~...',
    '@#.....#@',
    '.........',
    '.#.###.#.',
    '..1#B#2..',
  ],
};

/** A form made from a game's attributes, with a live preview and the snippets to paste. */
export class EmbedBuilder extends SiteElement {
  #tag = 'lines-board';
  /** What the author has set for each game, by property name, as text. */
  readonly #choices = new Map<string, Record<string, string>>();
  #preview: { key: string; element: HTMLElement } | undefined;
  #size = { width: 0, height: 0 };
  #copied: { snippet: string; message: string } | undefined;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    const frame = this.#preview?.element.shadowRoot?.firstElementChild;
    if (!frame || contentRect.height === 0) return;
    this.#size = {
      width: Math.ceil(frame.getBoundingClientRect().width),
      height: Math.ceil(contentRect.height),
    };
    this.requestUpdate();
  });

  get #chosen(): Record<string, string> {
    return this.#choices.get(this.#tag) ?? {};
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const tag = this.#tag;
    const game = GAMES.get(tag) as Definition<GameTypes>;
    const kinds = settableOn(game);
    const names = Object.keys(kinds);
    const gridName = names.find((name) => kinds[name].type === 'grid');
    const attributes = names
      .filter((name) => this.#chosen[name])
      .map((name) => [kebabCase(name), this.#chosen[name]] as const);
    const rest = names.filter((name) => !FIRST_SHOWN.includes(name) && name !== gridName);
    const fields = (shown: string[]): unknown[] =>
      shown.map((name) => this.#renderField(name, kinds[name]));
    const chooseGame = (chosen: string): void => {
      this.#tag = chosen;
      this.requestUpdate();
    };
    return html`
      <div class="frame ${this.theme}">
        <div class="columns">
          <div>
            ${selectField(
              t('game'),
              [...GAMES.keys()].map((name) => [name, t(`${name}:title`)]),
              tag,
              chooseGame,
            )}
            ${fields(FIRST_SHOWN)} ${gridName && this.#renderPainter(gridName, kinds[gridName])}
            <details>
              <summary>${t('moreRules')}</summary>
              ${fields(rest.filter((name) => name in game.rules.options))}
            </details>
            <details>
              <summary>${t('moreSettings')}</summary>
              ${fields(rest.filter((name) => !(name in game.rules.options)))}
            </details>
          </div>
          <div>
            ${this.#previewOf(attributes)}
            ${this.#renderSnippet('tagSnippet', tagSnippet(tag, attributes, gridName))}
            ${this.#renderSnippet('frameSnippet', frameSnippet(tag, attributes, t(`${tag}:title`), this.#size))}
            ${isLocalAddress() ? html`<p><small>${t('localAddress')}</small></p>` : nothing}
            <h3>${t('downloads')}</h3>
            <div class="row">
              ${[...DOWNLOADS, 'offline.html'].map((file) => html`<a href=${downloadAddress(file)} download>${file}</a>`)}
            </div>
          </div>
        </div>
      </div>
    `;
  }

  #set(name: string, value: string): void {
    this.#choices.set(this.#tag, { ...this.#chosen, [name]: value });
    this.requestUpdate();
  }

  /** The site's word for something, or else the game's. */
  #word(key: string): string {
    return this.t(
      `${this.#tag}:${key}` in messages && !(key in messages) ? `${this.#tag}:${key}` : key,
    );
  }

  #renderField(name: string, kind: Attribute): TemplateResult {
    const value = this.#chosen[name] ?? '';
    const label = this.#word(name);
    const select = (choices: (readonly [string, string])[]): TemplateResult =>
      selectField(label, [['', this.t('unset')], ...choices], value, (chosen) =>
        this.#set(name, chosen),
      );
    if (name === 'lang') return select(Object.entries(LANGUAGES));
    switch (kind.type) {
      case 'choice':
        return select(kind.values.map((choice) => [choice, this.#word(`${name}.${choice}`)]));
      case 'demo':
        return select(LEVELS.map((level) => [level, this.t(`level.${level}`)]));
      case 'switch':
        return select(['on', 'off'].map((state) => [state, this.t(state)]));
    }
    const hint =
      'min' in kind
        ? `${kind.min}–${kind.max}`
        : kind.type === 'seed'
          ? this.t('seedExample')
          : 'RG1…';
    return html`<label class="field">
      <span>${label}</span>
      <input
        placeholder=${hint}
        .value=${value}
        @input=${(event: Event) => this.#set(name, inputOf(event).value)}
      />
    </label>`;
  }

  #renderPainter(name: string, kind: Attribute): TemplateResult {
    const grid = this.#chosen[name];
    const toggle = (on: boolean): void => this.#set(name, on ? FIRST_GRIDS[name].join('/') : '');
    const painted = ({ target }: Event): void =>
      this.#set(name, (target as GridPainter).grid.join('/'));
    return html`
      ${checkField(this.t(`paint.${name}`), !!grid, toggle)}
      ${grid ? keyed(name, html`<grid-painter .name=${name} .kind=${kind} .grid=${guard([grid], () => grid.split('/'))} @change=${painted}></grid-painter>`) : nothing}
    `;
  }

  /** A new element for each change, as a reader of the author's page would meet it. */
  #previewOf(attributes: Attributes): HTMLElement {
    const all: Attributes = [['theme', this.theme], ...attributes, ['storage', 'off']];
    const key = JSON.stringify([this.#tag, all]);
    if (this.#preview?.key !== key) {
      this.#preview = { key, element: createGame(this.#tag, all) };
      this.#resizes.disconnect();
      this.#resizes.observe(this.#preview.element);
    }
    return this.#preview.element;
  }

  #renderSnippet(title: string, snippet: string): TemplateResult {
    const copy = async (): Promise<void> => {
      this.renderRoot.querySelector<HTMLTextAreaElement>(`#${title}`)?.select();
      this.#copied = { snippet, message: await copyText(snippet) };
      this.requestUpdate();
    };
    return html`
      <h3><label for=${title}>${this.t(title)}</label></h3>
      <textarea id=${title} rows="4" readonly .value=${snippet}></textarea>
      <div class="row">
        ${button({ label: this.t('copy'), run: copy })}
        <span role="status"
          >${this.#copied?.snippet === snippet ? this.t(this.#copied.message) : nothing}</span
        >
      </div>
    `;
  }
}
