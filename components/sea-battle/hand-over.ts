import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Players } from './players.js';
import type { Context } from './texts.js';

/** Passes the device between two people, so that neither sees anything of the other's ships. */
export class HandOver implements ReactiveController {
  readonly #context: Context;
  readonly #players: Players;
  readonly #hideTraces: () => void;
  #hidden = false;
  #shown = false;

  /** `hideTraces` removes whatever else on the screen tells of the last player's fleet. */
  constructor(context: Context, players: Players, hideTraces: () => void) {
    this.#context = context;
    this.#players = players;
    this.#hideTraces = hideTraces;
    context.host.addController(this);
  }

  hostUpdate(): void {
    const hidden = this.#players.unknownViewer;
    if (hidden && !this.#hidden) this.#hideTraces();
    this.#hidden = hidden;
  }

  /** On a phone it may lie below the screen's edge. */
  hostUpdated(): void {
    const { host } = this.#context;
    const note = host.renderRoot.querySelector('.hand-over');
    if (!this.#shown && host.shadowRoot?.activeElement) note?.scrollIntoView({ block: 'nearest' });
    this.#shown = !!note;
  }

  /** It covers the own field and leaves the last shot on show. The note has the focus, not its button. */
  render(takeOver: () => void): TemplateResult {
    const { session, t } = this.#context;
    const name = this.#players.call('name', session.turn);
    return html`<div class="note hand-over" role="group" aria-label=${t('handOver')} tabindex="0">
      <button class="primary" data-cautious @click=${takeOver}>${t('ready', { name })}</button>
    </div>`;
  }
}
