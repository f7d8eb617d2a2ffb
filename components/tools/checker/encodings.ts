/** The menu for a file that is not UTF-8. Only a person can tell which spelling is right. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../ui/index.js';
import type { OpenedFile } from './tables.js';
import type { Translate } from './texts.js';

const ENCODINGS = [
  'Windows-1252',
  'Windows-1251',
  'GBK',
  'UTF-16',
  'Windows-1250',
  'Windows-1253',
  'Windows-1254',
  'Windows-1255',
  'Windows-1256',
  'Windows-1257',
  'KOI8-R',
  'Macintosh',
  'Big5',
  'Shift_JIS',
  'EUC-KR',
];
const SAMPLE_BYTES = 20_000;
const PREVIEW_CHARACTERS = 48;
const NEWLINE = 10;

export class EncodingMenu {
  /** Empty until the teacher has chosen. */
  chosen = '';
  readonly #name: string;
  readonly #previews: string[];

  constructor({ name, bytes }: OpenedFile) {
    const firstForeign = bytes.findIndex((byte) => byte > 127);
    const start = bytes.lastIndexOf(NEWLINE, Math.max(0, firstForeign)) + 1;
    const sample = bytes.subarray(start, start + SAMPLE_BYTES);
    this.#name = name;
    this.#previews = ENCODINGS.map((encoding) => preview(sample, encoding));
  }

  render(t: Translate, changed: () => void): TemplateResult {
    const choose = (event: Event): void => {
      this.chosen = inputOf(event).value;
      changed();
    };
    return html`<div class="notice encodings">
      <p role="alert"><label for="encoding">${t('notUtf8', { name: this.#name })}</label></p>
      <select id="encoding" @change=${choose}>
        <option value="" .selected=${live(!this.chosen)}>${t('chooseEncoding')}</option>
        ${ENCODINGS.map(
          (encoding, index) =>
            html`<option value=${encoding}>${this.#previews[index]} (${encoding})</option>`,
        )}
      </select>
    </div>`;
  }
}

/** The first cells that encodings disagree on, which are mostly names. */
function preview(sample: Uint8Array, encoding: string): string {
  const cells = new TextDecoder(encoding).decode(sample).split(/[,;"\t\r\n]+/);
  const foreign = cells.filter((cell) => /[^ -~]/.test(cell));
  return (foreign.length > 0 ? foreign : cells).join(', ').slice(0, PREVIEW_CHARACTERS);
}
