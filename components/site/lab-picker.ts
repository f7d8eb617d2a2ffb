import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../shared/buttons.js';
import { downloadAddress } from './addresses.js';
import { GAMES } from './games.js';
import { SiteElement } from './site-element.js';

/** `<bot-lab>` for a game of the visitor's choice. The editor is large, so it loads only here. */
export class LabPicker extends SiteElement {
  #tag = 'lines-board';

  protected override firstUpdated(): void {
    if (customElements.get('bot-lab')) return;
    document.head.appendChild(document.createElement('script')).src = downloadAddress('bot-lab.js');
  }

  protected override render(): TemplateResult {
    const choose = (tag: string): void => {
      this.#tag = tag;
      this.requestUpdate();
    };
    return html`
      <div class="frame bare ${this.theme}">
        <div class="row">
          ${[...GAMES.keys()].map((tag) =>
            button({
              label: this.t(`${tag}:title`),
              pressed: tag === this.#tag,
              run: () => choose(tag),
            }),
          )}
        </div>
      </div>
      ${keyed(this.#tag, html`<bot-lab game=${this.#tag} theme=${this.theme}></bot-lab>`)}
    `;
  }
}
