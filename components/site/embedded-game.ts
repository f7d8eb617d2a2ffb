import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { tidy } from '../../games/core/text.js';
import { kebabCase } from '../shared/attributes.js';
import { createGame, GAMES, settableOn } from './games.js';
import { SiteElement } from './site-element.js';

const SOURCE = 'recess-games';
const query = (): URLSearchParams => new URLSearchParams(location.search);

export class UnknownGame extends SiteElement {
  protected override render(): TemplateResult {
    const slots = { name: query().get('embed') ?? '', games: [...GAMES.keys()].join(', ') };
    return html`<div class="frame"><p role="alert">${this.t('noSuchGame', slots)}</p></div>`;
  }
}

/** For `?embed=`: replaces the site with one game, which reports to the page that frames it. */
export function embedGame(): void {
  const tag = tidy(query().get('embed') ?? '').toLowerCase();
  const definition = GAMES.get(tag);
  const known = definition ? Object.keys(settableOn(definition)).map(kebabCase) : [];
  // Anything else in an address, from a tracking code to an `onclick`, is not an attribute.
  const attributes = [...query()]
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => known.includes(name));
  const game = createGame(definition ? tag : 'unknown-game', attributes);
  const main = document.createElement('main');
  main.append(game);
  document.documentElement.classList.add('embedded');
  document.body.replaceChildren(main);

  // Any site may frame a game, and nothing here is more than that site's own game shows.
  const report = (message: object): void => parent.postMessage(message, '*');
  new ResizeObserver(() => {
    const height = Math.ceil(main.getBoundingClientRect().height);
    if (height === 0) return;
    report({ source: SOURCE, type: 'resize', height });
    report({ subject: 'lti.frameResize', height });
  }).observe(main);
  game.addEventListener('game-end', (event) => {
    report({ source: SOURCE, type: 'game-end', ...(event as CustomEvent).detail });
  });
}
