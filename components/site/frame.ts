/** What stands round each page: the header's links and switches, the headings and the title. */
import type { Option } from '../../games/core/options.js';
import {
  downloadAddress,
  gameText,
  isSingleFile,
  LANGUAGES,
  scriptOfLanguage,
} from '../tools/site-page/index.js';
import { labelled, translateLabels } from './labels.js';
import { chooseLanguage, chooseTheme, currentTheme, THEMES } from './preferences.js';
import { PAGES, type Page, type Route } from './routes.js';
import { t, type Key } from './texts.js';

const SITE_NAME = document.title;

export function buildFrame(onLanguage: () => void): void {
  const link = (page: Page | 'manual', href: string): Element =>
    labelled('a', `page.${page}`, { href });
  const nav = document.createElement('nav');
  nav.append(...(Object.keys(PAGES) as Page[]).map((page) => link(page, `#${page}`)));
  if (!isSingleFile()) nav.append(link('manual', downloadAddress('manual/index.html')));
  const languages = Object.entries(LANGUAGES).map(([tag, name]) => new Option(name, tag));
  const themes = THEMES.map((value) => labelled('option', `theme.${value}`, { value }));
  document.querySelector('header')?.append(
    nav,
    picker('language', languages, document.documentElement.lang, (language) => {
      chooseLanguage(language);
      onLanguage();
    }),
    picker('theme', themes, currentTheme(), chooseTheme),
  );
}

export function showFrame({ page: current, game, maker }: Route): void {
  const { classList, lang } = document.documentElement;
  classList.toggle('game-page', !!game);
  const name = maker
    ? t('build')
    : game && customElements.get(game) && gameText(game, lang, 'title');
  document.title = name ? `${name} · ${SITE_NAME}` : SITE_NAME;
  translateLabels();
  for (const select of document.querySelectorAll<HTMLSelectElement>('body > header select'))
    select.setAttribute('aria-label', t(select.name as Key));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('body > header nav a'))
    link.setAttribute('aria-current', link.hash === `#${current}` ? 'page' : 'false');
  // A language in a script of its own has only what a player sees.
  const ofTools = { lang: scriptOfLanguage(lang) ? 'en' : lang, dir: 'ltr' };
  for (const page of document.querySelectorAll<HTMLElement>('[data-page]')) {
    page.hidden = page.dataset.page !== current;
    if (page.dataset.page !== 'play' && page.lang !== ofTools.lang) Object.assign(page, ofTools);
  }
}

function picker(
  name: Key,
  options: HTMLOptionElement[],
  value: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const select = document.createElement('select');
  select.append(...options);
  select.addEventListener('change', () => choose(select.value));
  return Object.assign(select, { name, value });
}
