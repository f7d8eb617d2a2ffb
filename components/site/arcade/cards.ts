import { html, type TemplateResult } from 'lit';
import type { ElementDefinition } from '../../element/feature.js';
import type { OfferedMode } from '../../features/modes/index.js';
import { GAMES } from '../../games.js';
import type { Mode } from '../../model/definition.js';
import { gameFragment } from '../routes.js';

interface ArcadeHost {
  readonly headline: string;
  readonly tagline: string;
  gameText(tag: string, key: string): string;
  /** Called as a card's link is followed. */
  chose(address: string): void;
}

/** A card for each game: its picture, and its main modes as buttons. */
export function renderArcade(host: ArcadeHost): TemplateResult {
  return html`
    <p class="headline"><b>${host.headline}</b> ${host.tagline}</p>
    <ul class="cards">
      ${[...GAMES.values()].map((game) => renderCard(host, game))}
    </ul>
  `;
}

function renderCard(host: ArcadeHost, { rules, modes, texts }: ElementDefinition): TemplateResult {
  const tag = rules.id;
  const text = (key: string): string | undefined =>
    texts.has(key) ? host.gameText(tag, key) : undefined;
  const follow = ({ currentTarget }: Event): void =>
    host.chose((currentTarget as HTMLAnchorElement).href);
  const modeLink = ({ name }: Mode): TemplateResult => html`
    <a href=${gameFragment(tag, name)} aria-describedby="${tag}-title" @click=${follow}
      >${text(`card.${name}`) ?? text(`mode.${name}`)}</a
    >
  `;
  return html`
    <li class="card" data-game=${tag}>
      <a class="cover" href=${gameFragment(tag)} @click=${follow}>
        <game-picture game=${tag} aria-hidden="true"></game-picture>
        <h2 id="${tag}-title">${text('title')}</h2>
      </a>
      <p>${text('pitch')}</p>
      <div class="modes">
        ${modes.filter(({ featured }: OfferedMode) => featured).map(modeLink)}
      </div>
    </li>
  `;
}
