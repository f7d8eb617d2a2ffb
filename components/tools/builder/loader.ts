import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Locale } from '../../platform/index.js';
import { button, ICONS } from '../../ui/index.js';
import { readPasted, type Pasted } from '../common/index.js';
import type { Edits } from '../painter/index.js';
import { without, type Embed } from '../site-page/index.js';
import { embedOf, type Draft } from './draft.js';
import { renderError } from './fields.js';
import { load, turnedTo } from './loading.js';
import { recordIn } from './replay/record.js';
import type { Translate } from './texts.js';

/** Takes a tag that the author already has, and says what of it could not be taken. */
export class Loader {
  isOpen = false;
  readonly #host: ReactiveElement;
  readonly #edits: Edits<Draft>;
  readonly #locale: Pick<Locale, 'language'>;
  #foundNoTag = false;
  #remarks: Parameters<Translate>[] = [];

  constructor(host: ReactiveElement, edits: Edits<Draft>, locale: Pick<Locale, 'language'>) {
    this.#host = host;
    this.#edits = edits;
    this.#locale = locale;
  }

  get #box(): HTMLTextAreaElement | null {
    return this.#host.renderRoot.querySelector('#pasted');
  }

  async toggle(): Promise<void> {
    this.isOpen = !this.isOpen;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    // The focus must not be left in a box that is hidden.
    if (!this.isOpen) return this.#focusOpener();
    this.#box?.focus();
    this.#box?.select();
  }

  load(pasted: Pasted): void {
    const { draft, leftOut = [] } = load(this.#edits.draft, pasted, this.#locale.language) ?? {};
    if (draft) this.#edits.change(draft);
    this.#remarks = [];
    if (!draft) this.#remarks.push(['notOurs', { name: pasted.tag }]);
    if (leftOut.length > 0) this.#remarks.push(['leftOut', { names: leftOut.join(', ') }]);
    if (pasted.hasMarkup) this.#remarks.push(['onlyText']);
  }

  /** Loads what a link holds. It says so if that has taken the place of other work. */
  follow(embed: Embed): void {
    const turned = turnedTo(this.#edits.draft, embed);
    if (turned) return this.#edits.change(turned);
    const { sheets } = this.#edits.draft;
    this.load(embed);
    const { draft } = this.#edits;
    const made = (of: Draft): string =>
      JSON.stringify(without(embedOf(of, this.#locale.language), 'goal', 'at'));
    const own = made({ ...draft, sheets });
    if (own !== made(draft) && own !== made({ ...draft, sheets: { common: sheets.common } }))
      this.#remarks.push(['replaced']);
  }

  render(t: Translate): TemplateResult {
    const close = { label: t('close'), icon: ICONS.close, run: () => this.#dismiss() };
    const remarks = this.#remarks.map((remark) => t(...remark)).join(' ');
    return html`<div ?hidden=${!this.isOpen}>
        <label class="field long">
          <span>${t('pasteHere')}</span>
          <textarea id="pasted" class="code" rows="4" spellcheck="false"></textarea>
        </label>
        ${renderError(this.#foundNoTag ? t('noTag') : undefined)}
        <div class="row">${button({ label: t('load'), run: () => this.#read() }, 'primary')}</div>
      </div>
      <div role="status">
        ${remarks ? html`<p class="notice">${remarks}${button(close, 'tool')}</p>` : nothing}
      </div>`;
  }

  #read(): void {
    const text = this.#box?.value ?? '';
    const record = recordIn(text);
    const pasted = readPasted(text) ?? (record && { tag: record.game, values: { replay: text } });
    this.#foundNoTag = !pasted;
    this.#host.requestUpdate();
    if (!pasted) return;
    this.load(pasted);
    void this.toggle();
  }

  #dismiss(): void {
    this.#remarks = [];
    this.#focusOpener();
    this.#host.requestUpdate();
  }

  #focusOpener(): void {
    this.#host.renderRoot.querySelector<HTMLElement>('.tools button')?.focus();
  }
}
