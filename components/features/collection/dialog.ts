import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Award } from '../../element/progress/star-log.js';
import { awardsOf, type Entries } from './awards.js';
import { renderStars } from './stars.js';
import type { Context } from './texts.js';

export interface Picker {
  pick(entry: number): void;
  isLocked?(entry: number): boolean;
  /** What its button shows, if more than its number and its stars. */
  face?(entry: number, award: Award | undefined): unknown;
  /** Above the entries. */
  readonly lead?: unknown;
  /** The entry that has the focus, if not the first that is yet to win. With -1 none has. */
  readonly next?: number;
}

/** Every entry, with its stars. */
export function openEntries<G extends GameTypes>(
  context: Context<G>,
  entries: Entries<G>,
  { pick, isLocked, face, lead, next }: Picker,
): void {
  const { host, dialogs, locale } = context;
  const awards = awardsOf(context, entries);
  next ??= awards.indexOf(undefined);
  const renderEntry = (award: Award | undefined, entry: number): TemplateResult => {
    const locked = isLocked?.(entry);
    return html`<button
      class="entry ${entry === next ? 'primary' : ''}"
      aria-disabled=${locked || nothing}
      @click=${() => locked || pick(entry)}
    >
      ${face?.(entry, award) ?? html`<b>${entry + 1}</b> ${renderStars(award?.stars ?? 0, locale.t)}`}
    </button>`;
  };
  dialogs.open(() => ({
    title: locale.named(`mode.${entries.mode.name}`),
    body: html`${lead}
      <div class="entries">${awards.map(renderEntry)}</div>`,
    wide: true,
  }));
  void host.updateComplete.then(() => {
    const entry = host.renderRoot.querySelector<HTMLElement>('.entry.primary');
    const scroller = entry?.parentElement?.parentElement;
    if (entry && scroller) scroller.scrollTop = entry.offsetTop - scroller.clientHeight / 2;
  });
}
