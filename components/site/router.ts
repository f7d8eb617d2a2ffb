/** Shows the page that the address names, once its scripts have come. The last one stays till then. */
import { LANGUAGE_PACKS } from '../platform/index.js';
import { LAB, loadElement, loadLanguage, loadOrTell } from '../tools/site-page/index.js';
import { showFrame } from './frame.js';
import { clearFailures } from './load-failures.js';
import { PlayPage } from './play-page.js';
import { offerPreferences } from './preferences-dialog.js';
import { currentRoute, PAGES, tagOf, type Route } from './routes.js';

export class Router {
  readonly #playPage = new PlayPage(document.querySelector('play-page') as HTMLElement);
  /** How far each page was scrolled when it was left, by its tag. */
  readonly #scrolls = new Map<string, number>();
  #shown = currentRoute();
  #awaited: Route | undefined;

  /** Settles when the first page is shown. */
  start(): Promise<void> {
    const refresh = (): void => showFrame(this.#shown);
    offerPreferences(refresh);
    refresh();
    // The browser would scroll before the page that it belongs to is back.
    history.scrollRestoration = 'manual';
    addEventListener(LANGUAGE_PACKS, refresh);
    addEventListener('hashchange', (event) => {
      // The game must not hear of an address that it has set itself, or that has been taken back.
      if (this.#playPage.keeps(currentRoute(), event.oldURL)) event.stopImmediatePropagation();
      else void this.#follow();
    });
    return this.#follow();
  }

  readonly #follow = async (): Promise<void> => {
    const route = (this.#awaited = currentRoute());
    const { classList, lang } = document.documentElement;
    const unlessLeft = (error: unknown): void => {
      if (route === this.#awaited) throw error;
    };
    clearFailures();
    classList.add('loading');
    const [hasScripts] = await Promise.all([
      loadOrTell(() => loadScriptsOf(route).catch(unlessLeft), this.#follow),
      loadLanguage(lang),
    ]);
    if (route !== this.#awaited) return;
    classList.remove('loading');
    classList.add('started');
    this.#scrolls.set(tagOf(this.#shown), scrollY);
    // Without its game, a page has the header for a way on.
    showFrame((this.#shown = hasScripts ? route : { page: route.page }));
    if (hasScripts && route.page === 'play') await this.#playPage.show(route);
    else {
      this.#playPage.clear();
      if (hasScripts) openTool(route);
    }
    scrollTo(0, this.#scrolls.get(tagOf(route)) ?? 0);
  };
}

function loadScriptsOf(route: Route): Promise<unknown> {
  const tag = tagOf(route);
  const shown = route.page === 'lab' ? LAB : route.game;
  return Promise.all([loadElement(tag, `site/${tag}.js`), shown && loadElement(shown)]);
}

/** It then stays in its page, with the visitor's work. */
function openTool({ page }: Route): void {
  const holder = document.querySelector(`[data-page=${page}]`);
  if (!holder?.querySelector(PAGES[page])) holder?.append(document.createElement(PAGES[page]));
}
