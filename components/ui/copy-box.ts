import { html, nothing, type ReactiveControllerHost } from 'lit';
import { copyText, type Copied } from '../platform/clipboard.js';
import type { Translate } from '../platform/texts/texts.js';
import { selectAll } from './fields.js';

/** Copies a text and then shows it, to be copied by hand where the clipboard is barred. */
export class CopyBox {
  readonly #host: ReactiveControllerHost;
  readonly #t: Translate<Copied>;
  #shown: { text: string; message: Copied } | undefined;

  constructor(host: ReactiveControllerHost, t: Translate<Copied>) {
    this.#host = host;
    this.#t = t;
  }

  async copy(text: string): Promise<void> {
    this.#shown = { text, message: await copyText(text) };
    this.#host.requestUpdate();
  }

  render(): unknown {
    const shown = this.#shown;
    return html`<div role="status" id="copied">${shown && this.#t(shown.message)}</div>
      ${
        shown
          ? html`<textarea
              class="copy"
              aria-labelledby="copied"
              readonly
              .value=${shown.text}
              @focus=${selectAll}
            ></textarea>`
          : nothing
      }`;
  }
}
