import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { copyText } from '../../../platform/index.js';
import { button } from '../../../ui/index.js';
import { TAGS } from '../../common/index.js';
import { downloadAddress, isSingleFile, siteStore } from '../../site-page/index.js';
import type { Context } from '../context.js';
import { renderError } from '../fields.js';
import type { Translate } from '../texts.js';
import { Pictures } from './pictures.js';
import { places, stepsFor, type Place, type Step } from './places.js';
import { Saver } from './saver.js';
import type { Product } from './snippets.js';

const SCRIPTS = ['recess-games', ...TAGS, 'python', 'online', 'gradebook'];

/** Asks where the result will go, and gives the steps that put it there. */
export class Outputs {
  readonly #host: ReactiveElement;
  readonly #saver: Saver;
  readonly #pictures: Pictures;
  readonly #lastPlace = siteStore.open('builder-place', String);
  #place = places().find((place) => place === this.#lastPlace.value);
  #copied: { snippet: string; message: 'copied' | 'copyByHand' } | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#saver = new Saver(host);
    this.#pictures = new Pictures(host, this.#saver);
  }

  /** Nothing is offered while it has a fault, or `isWaiting` for a value. */
  render(context: Context, isWaiting: boolean): TemplateResult {
    const { t, faults } = context;
    const { missing } = this.#saver;
    const files = [
      ...SCRIPTS.map((name) => `${name}.js`),
      ...(isSingleFile() ? [] : ['offline.html']),
    ];
    const result =
      faults.length > 0
        ? html`<div class="problem">
            ${t('correctFirst')}
            <ul>
              ${faults.map(({ message }) => html`<li>${message}</li>`)}
            </ul>
          </div>`
        : isWaiting
          ? html`<p class="verdict">${t('awaitingGoal')}</p>`
          : this.#renderResult(context);
    return html`
      <h3 id="place">${t('place')}</h3>
      <div class="places" role="group" aria-labelledby="place">
        ${places().map((place) => this.#renderPlace(place, t))}
      </div>
      ${result} ${renderError(missing && t('missingFile', { name: missing }))}
      <details>
        <summary>${t('downloads')}</summary>
        <div class="row">${files.map((file) => this.#saver.renderBuilt(file))}</div>
      </details>
    `;
  }

  #renderPlace(place: Place, t: Translate): TemplateResult {
    const run = (): void => {
      this.#lastPlace.save((this.#place = place));
      this.#saver.missing = undefined;
      this.#host.requestUpdate();
    };
    return button({ label: t(`place.${place}`), pressed: place === this.#place, run });
  }

  #renderResult(context: Context): unknown {
    const { t, embed, draft, language, step, gameText } = context;
    const title = embed.values.heading ?? gameText('title');
    const plain = { embed, title, language, isGraded: draft.purpose === 'assignment' };
    const place = this.#place;
    const hasFallback = place === 'page' || place === 'markdown';
    const product = hasFallback ? this.#pictures.illustrated(plain) : plain;
    const steps = place && product ? stepsFor(place, product) : [];
    return html`<ol class="steps" ?hidden=${steps.length === 0}>
        ${steps.map((each) => html`<li>${this.#renderStep(each, plain, t)}</li>`)}
      </ol>
      ${hasFallback ? this.#pictures.renderFallbackChoice(plain, t) : nothing}
      ${this.#pictures.renderButtons(plain, step, t)}`;
  }

  #renderStep(
    { text, snippet, file, scripts, guide }: Step,
    product: Product,
    t: Translate,
  ): unknown {
    if (snippet) return this.#renderSnippet(snippet, t(text), t);
    const saver = this.#saver;
    const buttons = [
      ...(scripts ?? []).map((script) => saver.renderBuilt(script)),
      file === 'page' && saver.renderPage(t('save.page'), product),
      file === 'zip' && saver.renderZip(t('save.zip'), product),
      file === 'plugin' && saver.renderPlugin(t('save.plugin')),
    ].filter(Boolean);
    const link = html`<a href=${downloadAddress(`manual/${guide}.html`)} target="_blank"
      >${t('guide')}</a
    >`;
    return html`${t(text)} ${guide && !isSingleFile() ? link : nothing}
    ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing}`;
  }

  #renderSnippet(snippet: string, label: string, t: Translate): TemplateResult {
    return html`
      <label for="snippet">${label}</label>
      <textarea id="snippet" class="code" rows="5" readonly .value=${snippet}></textarea>
      <div class="row">
        ${button({ label: t('copy'), run: () => this.#copy(snippet) }, 'primary')}
        <span role="status"
          >${this.#copied?.snippet === snippet ? t(this.#copied.message) : nothing}</span
        >
      </div>
    `;
  }

  async #copy(snippet: string): Promise<void> {
    const message = await copyText(snippet);
    if (message === 'copyByHand')
      this.#host.renderRoot.querySelector<HTMLTextAreaElement>('#snippet')?.select();
    this.#copied = { snippet, message };
    this.#host.requestUpdate();
  }
}
