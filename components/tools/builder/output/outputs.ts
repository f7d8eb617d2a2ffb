import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { copyText, download } from '../../../platform/index.js';
import { button, icon } from '../../../ui/index.js';
import { TAGS } from '../../common/index.js';
import { isLocalAddress, isSingleFile, textOfFile } from '../../site-page/index.js';
import type { Context } from '../context.js';
import { renderError } from '../fields.js';
import { taskIn } from '../reading.js';
import type { Translate } from '../texts.js';
import { scormZip } from './scorm.js';
import { frameSnippet, linkOf, pageOf, scriptsOf, tagSnippet, type Product } from './snippets.js';

const SNIPPETS = { tag: tagSnippet, frame: frameSnippet, link: linkOf };
type Format = keyof typeof SNIPPETS;

const SCRIPTS = ['recess-games', ...TAGS, 'python', 'online', 'gradebook'];
const SAVE = 'M12 4v11m-4-4 4 4 4-4M5 19h14';
/** What common servers take. */
const LONGEST_ADDRESS = 8000;

/** The ways to take the result away: snippets to copy, and files to save. */
export class Outputs {
  readonly #host: ReactiveElement;
  #format: Format = 'tag';
  #copied: { snippet: string; message: 'copied' | 'copyByHand' } | undefined;
  #isSaving = false;
  /** The file that the last download needed and could not get. */
  #missing: string | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Nothing is offered while it has a fault, or `isWaiting` for a value. */
  render(context: Context, isWaiting: boolean): TemplateResult {
    const { t, embed, draft, language, faults, gameText } = context;
    const title = embed.values.heading ?? gameText('title');
    const product = { embed, title, language, isGraded: draft.purpose === 'assignment' };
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
          : [this.#renderFiles(product, t), this.#renderSnippet(product, t)];
    return html`
      <h3>${t('result')}</h3>
      ${result} ${renderError(this.#missing && t('missingFile', { name: this.#missing }))}
      <details>
        <summary>${t('downloads')}</summary>
        <div class="row">${files.map((file) => this.#renderDownload(file))}</div>
      </details>
    `;
  }

  #renderFiles(product: Product, t: Translate): TemplateResult {
    const { title, isGraded } = product;
    const name =
      title
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? product.embed.tag;
    const savePage = (texts: string[]): void =>
      download(`${name}.html`, pageOf(product, texts), 'text/html');
    const saveZip = (texts: string[]): void =>
      download(
        `${name}.zip`,
        scormZip(taskIn(product.embed)?.id ?? name, title, pageOf(product, texts)),
        'application/zip',
      );
    const renderFile = (kind: 'zip' | 'page', save: typeof savePage): TemplateResult =>
      html`<div class="file">
        ${this.#saveButton(t(`save.${kind}`), scriptsOf(product), save, kind === 'zip' ? 'primary' : '')}
        <small>${t(`save.${kind}.detail`)}</small>
      </div>`;
    return html`${isGraded ? renderFile('zip', saveZip) : nothing} ${renderFile('page', savePage)}`;
  }

  #renderSnippet(product: Product, t: Translate): TemplateResult {
    const format = this.#format;
    const snippet = SNIPPETS[format](product);
    const renderFormat = (each: Format): TemplateResult =>
      button({
        label: t(`format.${each}`),
        pressed: each === format,
        run: () => {
          this.#format = each;
          this.#host.requestUpdate();
        },
      });
    const copy = { label: t('copy'), run: () => this.#copy(snippet) };
    return html`
      <div class="tabs">${(Object.keys(SNIPPETS) as Format[]).map(renderFormat)}</div>
      <label for="snippet"><small>${t(`format.${format}.detail`)}</small></label>
      <textarea id="snippet" class="code" rows="6" readonly .value=${snippet}></textarea>
      <div class="row">
        ${button(copy, product.isGraded ? '' : 'primary')}
        <span role="status"
          >${this.#copied?.snippet === snippet ? t(this.#copied.message) : nothing}</span
        >
      </div>
      ${this.#renderCaveat(product, t)}
    `;
  }

  /** Why the snippet may not work as it stands. */
  #renderCaveat(product: Product, t: Translate): unknown {
    if (this.#format === 'tag') {
      const scripts = scriptsOf(product).map((file) => this.#renderDownload(file));
      return isLocalAddress() || isSingleFile()
        ? html`<small>${t('uploadScripts')}</small>
            <div class="row">${scripts}</div>`
        : nothing;
    }
    if (isLocalAddress()) return html`<small>${t('localAddress')}</small>`;
    const isLong = linkOf(product).length > LONGEST_ADDRESS;
    return isLong ? html`<small>${t('longAddress')}</small>` : nothing;
  }

  #renderDownload(file: string): TemplateResult {
    const type = file.endsWith('.js') ? 'text/javascript' : 'text/html';
    return this.#saveButton(file, [file], ([text]) => download(file, text, type));
  }

  /** The second half of a double click saves no second file. */
  #saveButton(
    label: string,
    files: string[],
    save: (texts: string[]) => void,
    classes = '',
  ): TemplateResult {
    const run = async (): Promise<void> => {
      this.#isSaving = true;
      this.#host.requestUpdate();
      const texts = await Promise.all(files.map(textOfFile));
      this.#missing = files.find((_, index) => texts[index] === undefined);
      this.#isSaving = false;
      this.#host.requestUpdate();
      if (!this.#missing) save(texts as string[]);
    };
    return html`<button
      class=${classes}
      aria-disabled=${this.#isSaving || nothing}
      @click=${({ detail }: MouseEvent) => this.#isSaving || detail > 1 || run()}
    >
      ${icon(SAVE)}${label}
    </button>`;
  }

  async #copy(snippet: string): Promise<void> {
    const message = await copyText(snippet);
    if (message === 'copyByHand')
      this.#host.renderRoot.querySelector<HTMLTextAreaElement>('#snippet')?.select();
    this.#copied = { snippet, message };
    this.#host.requestUpdate();
  }
}
