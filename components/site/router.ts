/** Shows the page that the address names, once its scripts have come. The last one stays till then. */
import { LANGUAGE_PACKS } from '../platform/index.js';
import { LAB, loadElement, loadLanguage, loadOrTell } from '../tools/site-page/index.js';
import { buildFrame, showFrame } from './frame.js';
import { clearFailures } from './load-failures.js';
import { PlayPage } from './play-page.js';
import { currentRoute, PAGES, type Route } from './routes.js';

export class Router {
  readonly #playPage = new PlayPage(document.querySelector('play-page') as HTMLElement);
  #shown = currentRoute();
  #awaited: Route | undefined;

  /** Settles when the first page is shown. */
  start(): Promise<void> {
    const refresh = (): void => showFrame(this.#shown);
    buildFrame(refresh);
    refresh();
    addEventListener(LANGUAGE_PACKS, refresh);
    addEventListener('hashchange', (event) => {
      // The game must not hear of an address that has been taken back.
      if (this.#playPage.holdsBack(currentRoute(), event.oldURL)) event.stopImmediatePropagation();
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
    showFrame((this.#shown = route));
    if (hasScripts && route.page === 'play') return this.#playPage.show(route);
    this.#playPage.clear();
    if (hasScripts) openTool(route);
  };
}

function loadScriptsOf({ page, game, maker }: Route): Promise<unknown> {
  const tag = game ? maker : PAGES[page];
  const shown = page === 'lab' ? LAB : game;
  return Promise.all([tag && loadElement(tag, `site/${tag}.js`), shown && loadElement(shown)]);
}

/** It then stays in its page, with the visitor's work. */
function openTool({ page }: Route): void {
  const holder = document.querySelector(`[data-page=${page}]`);
  if (!holder?.querySelector(PAGES[page])) holder?.append(document.createElement(PAGES[page]));
}
