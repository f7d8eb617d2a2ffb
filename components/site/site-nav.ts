import { html, nothing, type TemplateResult } from 'lit';
import { listen } from '../platform/listener.js';
import { inputOf } from '../ui/fields.js';
import { downloadAddress, isSingleFile } from './addresses.js';
import { LANGUAGES, scriptOfLanguage } from './language-choice.js';
import { chooseLanguage, chooseTheme, THEMES } from './preferences.js';
import { currentRoute, PAGES, type Page } from './routes.js';
import { SiteElement } from './site-element.js';

const SITE_NAME = document.title;

/** The header's links and switches. It shows the page that the address names, and translates it. */
export class SiteNav extends SiteElement {
  constructor() {
    super();
    listen(this, window, 'hashchange', () => this.requestUpdate());
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const current = currentRoute().page;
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
            html`<a href="#${page}" aria-current=${page === current ? 'page' : 'false'}
              >${t(`page.${page}`)}</a
            >`,
        )}
        ${isSingleFile() ? nothing : html`<a href=${downloadAddress('manual/index.html')}>${t('page.manual')}</a>`}
      </nav>
      ${picker('language', Object.entries(LANGUAGES), document.documentElement.lang, chooseLanguage)}
      ${picker(
        'theme',
        THEMES.map((theme) => [theme, t(`theme.${theme}`)]),
        this.theme,
        chooseTheme,
      )}
    `;
  }

  protected override updated(): void {
    const { page: current, game } = currentRoute();
    const { lang } = document.documentElement;
    document.documentElement.dir = this.t('direction');
    document.documentElement.classList.toggle('game-page', !!game);
    document.title = game ? `${this.gameText(game, 'title')} · ${SITE_NAME}` : SITE_NAME;
    for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
      node.textContent = this.t(node.dataset.text ?? '');
    }
    for (const page of document.querySelectorAll<HTMLElement>('[data-page]')) {
      const tool = PAGES[page.dataset.page as Page];
      page.hidden = page.dataset.page !== current;
      // A language in a script of its own has only what a player sees.
      const own = scriptOfLanguage(lang) ? 'en' : lang;
      // Setting `lang`, even to what it is, updates this element again.
      if (tool && page.lang !== own) Object.assign(page, { lang: own, dir: 'ltr' });
      if (tool && !page.hidden && !page.querySelector(tool))
        page.append(document.createElement(tool));
    }
  }
}
