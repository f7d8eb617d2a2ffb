import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Award } from '../../element/progress/star-log.js';
import { awardsOf, type Entries } from './awards.js';
import type { Context } from './texts.js';

interface Picker {
  pick(entry: number): void;
  isLocked?(entry: number): boolean;
  /** What its button shows. */
  face(entry: number, award: Award | undefined): unknown;
  /** The dialog's body. `list` gives the buttons of some entries, or of all. */
  body(list: (entries?: number[]) => TemplateResult): unknown;
  /** The entry that has the focus, or -1 for none. */
  readonly next: number;
}

/** Every entry, with its stars. */
export function openEntries<G extends GameTypes>(
  context: Context<G>,
  entries: Entries<G>,
  { pick, isLocked, face, body, next }: Picker,
): void {
  const { host, dialogs, locale } = context;
  const awards = awardsOf(context, entries);
  const renderEntry = (entry: number): TemplateResult => {
    const locked = isLocked?.(entry);
    return html`<button
      class="entry ${entry === next ? 'primary' : ''}"
      aria-disabled=${locked || nothing}
      @click=${() => locked || pick(entry)}
    >
      ${face(entry, awards[entry])}
    </button>`;
  };
  const list = (shown = [...awards.keys()]): TemplateResult =>
    html`<div class="entries">${shown.map(renderEntry)}</div>`;
  dialogs.open(() => ({
    title: locale.named(`mode.${entries.mode.name}`),
    body: body(list),
    wide: true,
  }));
  void host.updateComplete.then(() => {
    const entry = host.renderRoot.querySelector<HTMLElement>('.entry.primary');
    const scroller = entry?.closest('#body');
    if (entry && scroller) scroller.scrollTop = entry.offsetTop - scroller.clientHeight / 2;
  });
}
