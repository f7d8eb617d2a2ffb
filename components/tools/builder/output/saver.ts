import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { download } from '../../../platform/index.js';
import { icon } from '../../../ui/index.js';
import { downloadAddress, textOfFile } from '../../site-page/index.js';
import { taskIn } from '../reading.js';
import { fileNameOf } from './places.js';
import { scormZip } from './scorm.js';
import { pageOf, scriptsOf, type Product } from './snippets.js';

const SAVE = 'M12 4v11m-4-4 4 4 4-4M5 19h14';
const PLUGIN = 'recess-games-wordpress.zip';

/** The buttons that save files. */
export class Saver {
  /** The file that the last download needed and could not get. */
  missing: string | undefined;
  readonly #host: ReactiveControllerHost;
  #isSaving = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  renderPage(label: string, product: Product): TemplateResult {
    const save = (scripts: string[]): void =>
      download(`${nameOf(product)}.html`, pageOf(product, scripts), 'text/html');
    return this.renderButton(label, save, scriptsOf(product), 'primary');
  }

  renderZip(label: string, product: Product): TemplateResult {
    const name = nameOf(product);
    const save = (scripts: string[]): void => {
      const id = taskIn(product.embed)?.id ?? name;
      const zip = scormZip(id, product.title, pageOf(product, scripts));
      download(`${name}.zip`, zip, 'application/zip');
    };
    return this.renderButton(label, save, scriptsOf(product), 'primary');
  }

  /** A zip is saved by a plain link, also from disk. */
  renderPlugin(label: string): TemplateResult {
    const link = { href: downloadAddress(PLUGIN), download: PLUGIN };
    return this.renderButton(label, () => Object.assign(document.createElement('a'), link).click());
  }

  /** One of the files in dist/. */
  renderBuilt(path: string): TemplateResult {
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    const name = fileNameOf(path);
    return this.renderButton(name, ([text]) => download(name, text, type), [path]);
  }

  /** `save` gets the texts of `files`. The second half of a double click saves no second file. */
  renderButton(
    label: string,
    save: (texts: string[]) => unknown,
    files: string[] = [],
    classes = '',
  ): TemplateResult {
    const run = async (): Promise<void> => {
      this.#isSaving = true;
      this.#host.requestUpdate();
      const texts = await Promise.all(files.map(textOfFile));
      this.missing = files.find((_, index) => texts[index] === undefined);
      this.#isSaving = false;
      this.#host.requestUpdate();
      if (!this.missing) await save(texts as string[]);
    };
    return html`<button
      class=${classes}
      aria-disabled=${this.#isSaving || nothing}
      @click=${({ detail }: MouseEvent) => this.#isSaving || detail > 1 || run()}
    >
      ${icon(SAVE)}${label}
    </button>`;
  }
}

/** For a file, without its ending. */
export function nameOf({ title, embed }: Product): string {
  return (
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? embed.tag
  );
}
