import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { listen } from '../shared/controllers/listener.js';
import { inputOf } from '../shared/fields.js';
import { GAMES, LANGUAGES } from './games.js';
import { SiteElement, THEME_CHANGED } from './site-element.js';

/** Each page, with the element that is added to it when it is first shown. */
const PAGES = {
  play: undefined,
  embed: 'embed-builder',
  lab: 'lab-picker',
  check: 'result-checker',
};
type Page = keyof typeof PAGES;
const THEMES = ['auto', 'light', 'dark'];

/** The header's links and switches. It shows the page that the address names, and translates it. */
export class SiteNav extends SiteElement {
  constructor() {
    super();
    listen(this, window, 'hashchange', () => this.requestUpdate());
  }

  /** Any other fragment is a link to a game. */
  get #page(): Page {
    const name = location.hash.slice(1);
    return Object.hasOwn(PAGES, name) ? (name as Page) : 'play';
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const picker = (
      name: string,
      choices: string[][],
      chosen: string,
      set: (value: string) => void,
    ): TemplateResult => html`
      <select aria-label=${t(name)} @change=${(event: Event) => set(inputOf(event).value)}>
        ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === chosen}>${label}</option>`)}
      </select>
    `;
    return html`
      <nav>
        ${Object.keys(PAGES).map(
          (page) =>
            html`<a href="#${page}" aria-current=${page === this.#page ? 'page' : 'false'}
              >${t(`page.${page}`)}</a
            >`,
        )}
      </nav>
      ${picker('language', Object.entries(LANGUAGES), this.locale.language, setLanguage)}
      ${picker(
        'theme',
        THEMES.map((theme) => [theme, t(`theme.${theme}`)]),
        this.theme,
        setTheme,
      )}
    `;
  }

  protected override updated(): void {
    for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
      node.textContent = this.t(node.dataset.text ?? '');
    }
    for (const page of document.querySelectorAll<HTMLElement>('[data-page]')) {
      const tool = PAGES[page.dataset.page as Page];
      page.hidden = page.dataset.page !== this.#page;
      if (tool && !page.hidden && !page.querySelector(tool))
        page.append(document.createElement(tool));
    }
  }
}

/** Takes the language and theme from the address, and else the language from the browser. */
export function applyPreferences(): void {
  const query = new URLSearchParams(location.search);
  const wanted = [query.get('lang') ?? '', ...navigator.languages].map(
    (tag) => tag.toLowerCase().split('-')[0],
  );
  document.documentElement.lang =
    wanted.find((language) => Object.hasOwn(LANGUAGES, language)) ?? 'en';
  const theme = THEMES.find((name) => name === query.get('theme'));
  if (theme) setTheme(theme);
}

function setLanguage(language: string): void {
  document.documentElement.lang = language;
  keepInAddress('lang', language);
}

function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  for (const game of document.querySelectorAll([...GAMES.keys()].join()))
    game.setAttribute('theme', theme);
  document.dispatchEvent(new Event(THEME_CHANGED));
  keepInAddress('theme', theme);
}

/** There a choice outlasts a reload and travels with a link, with nothing stored. */
function keepInAddress(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, '', address);
}
