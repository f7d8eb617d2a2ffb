/** A game's card: its picture, its main modes as buttons, and how its player stands. */
import { html, nothing, type TemplateResult } from 'lit';
import { StarLog, waitingGame } from '../../element/index.js';
import { CONTINUE, gameFragment } from '../routes.js';
import { colorsOf, type Listing } from './listing.js';

export function renderCard(game: Listing): TemplateResult {
  const { tag, title, modes = [], picture, store, t, text } = game;
  const waiting = waitingGame(store);
  // That mode's own button would open the same game.
  const others = modes.filter((mode) => mode !== waiting?.mode);
  const nameOf = (mode?: string): string | undefined => text(`mode.${mode}`);
  const link = (mode: string, label?: string, detail?: string): TemplateResult => html`
    <a href=${gameFragment(tag, mode)} aria-describedby="${tag}-title">
      ${label} ${detail ? html`<small>${detail}</small>` : nothing}
    </a>
  `;
  const left = [nameOf(waiting?.mode), progressIn(game, waiting?.mode)].filter(Boolean).join(' ');
  return html`
    <li class="card" data-game=${tag} .style=${colorsOf(game)}>
      <a class="cover" href=${gameFragment(tag)}>
        <game-picture .picture=${picture} aria-hidden="true"></game-picture>
        <h2 id="${tag}-title">${title}</h2>
      </a>
      <p>${text('pitch')}</p>
      <div class="modes">
        ${waiting && link(CONTINUE, t('continue'), left)}
        ${others.map((mode) => link(mode, text(`card.${mode}`) ?? nameOf(mode), progressIn(game, mode)))}
      </div>
    </li>
  `;
}

function progressIn({ collection, store }: Listing, mode: string | undefined): string | undefined {
  if (!collection || collection.mode !== mode) return undefined;
  const done = new StarLog(store).all.size;
  return done > 0 ? `${done}/${collection.size}` : undefined;
}
