/** What stands round each page: the header, the headings and the title. */
import { gameText, scriptOfLanguage } from '../tools/site-page/index.js';
import { translateLabels } from './labels.js';
import type { Route } from './routes.js';
import { t } from './texts.js';

const SITE_NAME = document.title;

export function showFrame({ page: current, game, maker }: Route): void {
  const { classList, lang } = document.documentElement;
  const name = maker
    ? t('build')
    : game && customElements.get(game) && gameText(game, lang, 'title');
  classList.toggle('game-page', !!game);
  document.title = name ? `${name} · ${SITE_NAME}` : SITE_NAME;
  (document.querySelector('#game-title') as Element).textContent = name ?? '';
  translateLabels();
  // Every tool lies behind the second door.
  const door = current === 'play' ? current : 'teach';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('header nav a')) {
    if (link.hash !== `#${door}`) link.removeAttribute('aria-current');
    else link.setAttribute('aria-current', door === current ? 'page' : 'true');
  }
  // A language in a script of its own has only what a player sees.
  const ofTools = { lang: scriptOfLanguage(lang) ? 'en' : lang, dir: 'ltr' };
  for (const page of document.querySelectorAll<HTMLElement>('[data-page]')) {
    page.hidden = page.dataset.page !== current;
    if (page.dataset.page !== 'play' && page.lang !== ofTools.lang) Object.assign(page, ofTools);
  }
}
