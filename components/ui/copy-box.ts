import { html, nothing, type ReactiveControllerHost } from 'lit';
import { copyText } from '../platform/clipboard.js';
import type { Translate } from '../platform/texts/texts.js';
import { inputOf } from './fields.js';

/** Copies a text and then shows it, to be copied by hand where the clipboard is barred. */
export class CopyBox {
  readonly #host: ReactiveControllerHost;
  readonly #t: Translate;
  #shown: { text: string; message: 'copied' | 'copyByHand' } | undefined;

  constructor(host: ReactiveControllerHost, t: Translate) {
    this.#host = host;
    this.#t = t;
  }

  async copy(text: string): Promise<void> {
    this.#shown = { text, message: await copyText(text) };
    this.#host.requestUpdate();
  }

  render(): unknown {
    const shown = this.#shown;
    const select = (event: Event): void => inputOf(event).select();
    return html`<div role="status" id="copied">${shown && this.#t(shown.message)}</div>
      ${
        shown
          ? html`<textarea
              class="copy"
              aria-labelledby="copied"
              readonly
              .value=${shown.text}
              @focus=${select}
            ></textarea>`
          : nothing
      }`;
  }
}
