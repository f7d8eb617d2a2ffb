/** For `?embed=`: one game or the lab in place of the site, which reports to the page that frames it. */
import { TAGS } from 'listed:tags';
import { tidy } from '../../games/core/text.js';
import { camelCase, slipsAmong } from '../platform/index.js';
import {
  commentsOf,
  createGame,
  introductionOf,
  LAB,
  loadElement,
  loadLanguage,
  loadOrTell,
  loadPython,
  loadScript,
  pageAddress,
  textElement,
} from '../tools/site-page/index.js';
import { t } from './texts.js';

const SOURCE = 'recess-games';
const EMBEDDABLE = [...TAGS, LAB];

export async function embedGame(query: URLSearchParams): Promise<void> {
  const words = Object.fromEntries(query);
  const tag = tidy(query.get('embed') ?? '').toLowerCase();
  const isOurs = EMBEDDABLE.includes(tag);
  const main = document.createElement('main');
  const { classList, lang } = document.documentElement;
  classList.add('embedded', 'loading');
  document.body.replaceChildren(main);
  const [hasScripts] = await Promise.all([
    !isOurs ||
      loadOrTell(
        () => loadScriptsOf(tag, words.count),
        () => embedGame(query),
      ),
    loadLanguage(lang),
  ]);
  classList.remove('loading');
  if (!hasScripts) return;
  const game = isOurs ? createEmbedded(tag, query) : noSuchGame(query.get('embed') ?? '');
  if (isOurs) game.append(...commentsOf(words));
  const introduction = introductionOf(words, 'h1');
  const hasWords = introduction.length > 0 || game.matches('[caption],[right],[wrong]');
  main.classList.toggle('with-words', hasWords);
  main.append(...introduction, game);
  if (words.heading) document.title = words.heading;
  reportToParent(game);
}

/** The game waits for the gradebook, or it would show the work of whoever was here last. */
function loadScriptsOf(tag: string, count: string | undefined): Promise<unknown> {
  if (count) Object.assign(globalThis, { recessGradebook: { count } });
  return Promise.all([loadElement(tag), count && loadScript('gradebook.js')]);
}

function createEmbedded(tag: string, query: URLSearchParams): HTMLElement {
  const known = [...attributesOfTag(tag), 'lang'];
  // Anything else in an address, from a tracking code to an `onclick`, is not an attribute. A slip
  // is passed on, for the element to tell of, unless it is as short as a `t` that defeats a cache.
  const isSlip = (name: string): boolean => name.length > 2 && slipsAmong([name], known).length > 0;
  const attributes = [...query]
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => known.includes(name) || isSlip(name));
  const game = createGame(tag, attributes);
  if (tag === LAB) game.dataset.recessLinks = pageAddress();
  if (/python/i.test(game.getAttribute('code-language') ?? '')) loadPython();
  return game;
}

/** A game also observes the other games' options, only to refuse them, and has no property for those. */
function attributesOfTag(tag: string): string[] {
  const element = customElements.get(tag) as CustomElementConstructor & {
    observedAttributes: string[];
  };
  return element.observedAttributes.filter((name) => camelCase(name) in element.prototype);
}

function noSuchGame(name: string): HTMLElement {
  const notice = textElement('p', t('noSuchGame', { name, games: EMBEDDABLE.join(', ') }));
  notice.className = 'notice';
  notice.setAttribute('role', 'alert');
  return notice;
}

function reportToParent(game: HTMLElement): void {
  // Any site may frame a game, and nothing here is more than that site's own game shows.
  const report = (message: object): void => parent.postMessage(message, '*');
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (!game.offsetHeight) return;
    report({ source: SOURCE, type: 'resize', height });
    report({ subject: 'lti.frameResize', height });
  }).observe(document.body);
  for (const type of ['game-end', 'lab-result']) {
    game.addEventListener(type, (event) => {
      report({ source: SOURCE, type, ...(event as CustomEvent).detail });
    });
  }
}
