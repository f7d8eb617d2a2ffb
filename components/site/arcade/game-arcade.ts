import { CARDS } from 'listed:cards';
import { TAGS } from 'listed:tags';
import { html, LitElement, type TemplateResult } from 'lit';
import { Locale } from '../../platform/index.js';
import { gameFragment } from '../routes.js';
import { texts, type Key } from '../texts.js';

/** A card for each game: its picture, and its main modes as buttons. */
export class GameArcade extends LitElement {
  readonly #locale = new Locale<Key>(this, texts);

  /** The page's own sheets style it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    this.#locale.refresh();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`
      <p class="headline"><b>${t('headline')}</b> ${t('tagline')}</p>
      <ul class="cards">
        ${TAGS.map((tag) => this.#renderCard(tag))}
      </ul>
    `;
  }

  #renderCard(tag: string): TemplateResult {
    const { texts: own, modes = [], colors, picture } = CARDS[tag] ?? {};
    const text = (key: string): string | undefined =>
      own?.has(key) ? own.translate(own.languagesFor(this.#locale.language), key) : undefined;
    const modeLink = (name: string): TemplateResult => html`
      <a href=${gameFragment(tag, name)} aria-describedby="${tag}-title"
        >${text(`card.${name}`) ?? text(`mode.${name}`)}</a
      >
    `;
    const style = colors ? `--hue: ${colors.ground}; --on-hue: ${colors.text}` : '';
    return html`
      <li class="card" data-game=${tag} .style=${style}>
        <a class="cover" href=${gameFragment(tag)}>
          <game-picture .picture=${picture} aria-hidden="true"></game-picture>
          <h2 id="${tag}-title">${text('title') ?? nameOf(tag)}</h2>
        </a>
        <p>${text('pitch')}</p>
        <div class="modes">${modes.map(modeLink)}</div>
      </li>
    `;
  }
}

/** "Race game" for `race-game`. */
function nameOf(tag: string): string {
  return tag[0].toUpperCase() + tag.slice(1).replaceAll('-', ' ');
}
