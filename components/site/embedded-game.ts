import { html, type TemplateResult } from 'lit';
import { tidy } from '../../games/core/text.js';
import { kebabCase } from '../platform/attributes.js';
import { slipsAmong } from '../platform/slips.js';
import { ATTRIBUTES } from '../tools/bot-lab/exercise.js';
import { GAMES } from '../games.js';
import { pageAddress } from './addresses.js';
import { introductionOf, LAB, paragraphsIn, TAGS } from './embed.js';
import { createGame, settableOn } from './games.js';
import { loadLab, loadPython, runFromText } from './scripts.js';
import { SiteElement } from './site-element.js';

const SOURCE = 'recess-games';
const query = (): URLSearchParams => new URLSearchParams(location.search);

export class UnknownGame extends SiteElement {
  protected override render(): TemplateResult {
    const slots = { name: query().get('embed') ?? '', games: TAGS.join(', ') };
    return html`<div class="frame"><p role="alert">${this.t('noSuchGame', slots)}</p></div>`;
  }
}

/** For `?embed=`: replaces the site with one game or the lab, which reports to the page that frames it. */
export function embedGame(): void {
  const tag = tidy(query().get('embed') ?? '').toLowerCase();
  const known = propertiesOf(tag).map(kebabCase);
  // Anything else in an address, from a tracking code to an `onclick`, is not an attribute. A slip
  // is passed on, for the element to tell of, unless it is as short as a `t` that defeats a cache.
  const isSlip = (name: string): boolean => name.length > 2 && slipsAmong([name], known).length > 0;
  const attributes = [...query()]
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => known.includes(name) || isSlip(name));
  const game = createGame(known.length > 0 ? tag : 'unknown-game', attributes);
  if (tag === LAB) {
    void loadLab();
    game.dataset.recessLinks = pageAddress();
  }
  if (/python/i.test(game.getAttribute('code-language') ?? '')) loadPython();
  const words = Object.fromEntries(query());
  const main = document.createElement('main');
  game.append(...paragraphsIn(words));
  main.append(...introductionOf(words, 'h1'));
  main.classList.toggle('with-words', !!(main.textContent || game.textContent));
  document.documentElement.classList.add('embedded');
  document.body.replaceChildren(main);
  // The gradebook first, or the game would show the work of whoever was here last.
  if (words.count) void startGradebook(words.count).then(() => main.append(game));
  else main.append(game);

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

function startGradebook(count: string): Promise<void> {
  Object.assign(globalThis, { recessGradebook: { count } });
  return runFromText('gradebook.js');
}

function propertiesOf(tag: string): string[] {
  if (tag === LAB) return [...ATTRIBUTES, 'lang'];
  const definition = GAMES.get(tag);
  return definition ? Object.keys(settableOn(definition)) : [];
}
