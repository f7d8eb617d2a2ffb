import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { copyText, shareOrCopy } from '../../platform/index.js';
import { button, ICONS } from '../../ui/index.js';
import { isLocalAddress, isOnDisk } from '../site-page/index.js';
import type { Translate } from './texts.js';
import { linkTo, type Win } from './wins.js';

/** Hands over the link to a stage that has been won. */
export class ShareDialog {
  readonly #host: ReactiveElement;
  #win: Win | undefined;
  #copied: Awaited<ReturnType<typeof copyText>> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  async open(win: Win | undefined): Promise<void> {
    this.#win = win;
    this.#copied = undefined;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#dialog?.showModal();
  }

  render(t: Translate): TemplateResult | undefined {
    if (!this.#win) return undefined;
    const url = linkTo(this.#win);
    const send = {
      label: t('send'),
      icon: ICONS.share,
      run: () => this.#report(shareOrCopy('url', url)),
    };
    const close = { label: t('close'), icon: ICONS.close, run: () => this.#dialog?.close() };
    return html`<dialog aria-labelledby="invite">
      <h3 id="invite">${t('invite')}</h3>
      <p>${t('won', { score: this.#win.score })}</p>
      <div class="actions">
        ${button({ label: t('copy'), run: () => this.#report(copyText(url)) }, 'primary')}
        ${'share' in navigator && !isOnDisk() ? button(send) : nothing}
      </div>
      <p role="status">${this.#copied && t(this.#copied)}</p>
      <input
        aria-label=${t('link')}
        readonly
        .value=${url}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      ${isLocalAddress() ? html`<small>${t(isOnDisk() ? 'fromDisk' : 'localLink')}</small>` : nothing}
      ${button(close, 'tool')}
    </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.renderRoot.querySelector('dialog');
  }

  async #report(copying: ReturnType<typeof shareOrCopy>): Promise<void> {
    this.#copied = (await copying) ?? this.#copied;
    this.#host.requestUpdate();
  }
}
