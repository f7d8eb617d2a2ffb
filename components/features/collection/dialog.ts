import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { entrySetup } from '../../model/modes.js';
import type { Award } from './awards.js';
import type { GameView } from '../../element/view.js';
import { icon, ICONS } from '../../ui/buttons.js';
import { renderStars, scoreText } from '../../ui/figures.js';
import type { Parts } from '../../element/parts.js';

/** Every entry of the game's collection, with its stars. The first that is yet to win has the focus. */
export function openCollection<G extends GameTypes>(
  parts: Parts<G>,
  view: GameView<G>,
  people: number,
): void {
  const { host, definition, progress, play, dialogs, locale } = parts;
  const { t } = locale;
  const { awards } = progress;
  const next = awards.indexOf(undefined);
  const renderEntry = (award: Award | undefined, entry: number): TemplateResult => {
    const { name, picture, locked } = view.entryLook?.(entry) ?? {};
    const setup = entrySetup(definition, people, entry);
    return html`<button
      class="entry ${entry === next ? 'primary' : ''}"
      aria-disabled=${locked || nothing}
      @click=${() => locked || (setup && play.switchTo(setup))}
    >
      ${picture}
      <b>${entry + 1}${name && `. ${name}`}</b>
      ${locked ? icon(ICONS.lock) : renderStars(award?.stars ?? 0, t)}
      ${picture && html`<span>${award && scoreText(award, t)}</span>`}
    </button>`;
  };
  dialogs.open(() => ({
    title: t(`mode.${definition.collection?.mode}`),
    body: html`<div class="entries">${awards.map(renderEntry)}</div>`,
    wide: true,
  }));
  void host.updateComplete.then(() => {
    const body = host.renderRoot.querySelector('#body');
    const entry = body?.querySelector<HTMLElement>('.primary');
    if (body && entry) body.scrollTop = entry.offsetTop - body.clientHeight / 2;
  });
}
