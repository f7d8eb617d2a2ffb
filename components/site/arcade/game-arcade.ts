import { html, LitElement, type TemplateResult } from 'lit';
import { msToMidnight } from '../../features/daily/index.js';
import { Alarm, listen, Locale } from '../../platform/index.js';
import { texts, type Key } from '../texts.js';
import { renderCard } from './card.js';
import { challenges, isToPlay } from './challenges.js';
import { listings, type Listing } from './listing.js';
import { Today } from './today.js';

/** The home page: the day's challenges, and a card for each game. */
export class GameArcade extends LitElement {
  readonly #locale = new Locale<Key>(this, texts);
  readonly #today = new Today(this, this.#locale);
  readonly #midnight = new Alarm(this);

  /** The next game after this one, going round, whose daily challenge is still to play. */
  static challengeAfter(tag: string): Listing | undefined {
    const all = challenges();
    const at = all.findIndex((challenge) => challenge.tag === tag);
    return [...all.slice(at + 1), ...all.slice(0, at)].find(isToPlay);
  }

  constructor() {
    super();
    // Another tab has played, or the device has slept past midnight.
    for (const type of ['storage', 'visibilitychange'])
      listen(this, window, type, () => this.requestUpdate());
  }

  /** It is part of the page, and styled as that is. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    this.#locale.refresh();
    this.#midnight.set(msToMidnight(), () => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`
      <p class="headline"><b>${t('headline')}</b> ${t('tagline')}</p>
      ${this.#today.render()}
      <ul class="cards">
        ${listings().map(renderCard)}
      </ul>
    `;
  }
}
