import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Award } from '../../element/progress/star-log.js';
import type { Mode } from '../../model/definition.js';
import { setupOf } from '../../model/modes.js';
import { icon, ICONS } from '../../ui/buttons.js';
import { scoreText } from '../../ui/figures.js';
import { renderStars } from './stars.js';
import type { Context } from './texts.js';

export interface EntryLook {
  readonly name?: string;
  readonly note?: string;
  readonly picture?: unknown;
  readonly locked?: boolean;
}

/** Every entry, with its stars. The first that is yet to win has the focus. */
export function openEntries<G extends GameTypes>(
  { host, game, dialogs, locale }: Context<G>,
  mode: Mode<G>,
  awards: (Award | undefined)[],
  lookOf: (entry: number) => EntryLook,
  people: number,
): void {
  const { t } = locale;
  const next = awards.indexOf(undefined);
  const renderEntry = (award: Award | undefined, entry: number): TemplateResult => {
    const { name, picture, locked } = lookOf(entry);
    return html`<button
      class="entry ${entry === next ? 'primary' : ''}"
      aria-disabled=${locked || nothing}
      @click=${() => locked || game.switchTo(setupOf(mode, people, entry))}
    >
      ${picture}
      <b>${entry + 1}${name && `. ${name}`}</b>
      ${locked ? icon(ICONS.lock) : renderStars(award?.stars ?? 0, t)}
      ${picture && html`<span>${award && scoreText(award, t)}</span>`}
    </button>`;
  };
  dialogs.open(() => ({
    title: locale.named(`mode.${mode.name}`),
    body: html`<div class="entries">${awards.map(renderEntry)}</div>`,
    wide: true,
  }));
  void host.updateComplete.then(() => {
    const entry = host.renderRoot.querySelector<HTMLElement>('.entry.primary');
    const scroller = entry?.parentElement?.parentElement;
    if (entry && scroller) scroller.scrollTop = entry.offsetTop - scroller.clientHeight / 2;
  });
}
