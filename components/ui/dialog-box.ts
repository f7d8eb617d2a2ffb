import { html, nothing, type TemplateResult } from 'lit';
import { isShortcut } from '../platform/keys.js';
import type { Translate } from '../platform/texts/texts.js';
import { button, icon, ICONS, type Action } from './buttons.js';

export interface Dialog {
  title: string;
  body?: unknown;
  /** The first is the primary one. It takes the focus, unless a field is `wanted`, and Enter in an input presses it. */
  buttons?: Action[] | undefined;
  /**
   * It came by itself, and the player may still be pressing what they were. So no button has the
   * focus, and a press beside it does not close it.
   */
  unasked?: boolean;
  /** Makes it an ending, which leaves the board in sight and the toolbar in use. */
  ending?: 'won' | 'lost' | 'over';
  /** Whether it takes all the width that the element has. */
  wide?: boolean;
  /** Whether it keeps one size as its content changes, so that its controls stay under the finger. */
  steady?: boolean;
  /** What closing it does, if more than that; and what Esc does, if not the same. */
  dismiss?: (() => void) | undefined;
  escape?: (() => void) | undefined;
}

/** What takes the focus in a dialog: the first of these that it has. */
export const DIALOG_FOCUS = ['.dialog.unasked', '.dialog .wanted', '.dialog .primary', '.dialog'];

const SCROLLING_KEYS = /^(Arrow\w+| )$/;

export function renderDialog(
  dialog: Dialog,
  close: () => void,
  t: Translate<'close'>,
): TemplateResult {
  const { title, body, buttons, unasked, ending, wide, dismiss = close, escape = dismiss } = dialog;
  const [primary] = buttons ?? [];
  const classes = [
    unasked && 'unasked',
    wide && 'wide',
    dialog.steady && 'steady',
    ending && 'ending',
    ending ?? 'plain',
  ];
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, isComposing, defaultPrevented } = event;
    const target = event.target as Element;
    const onBox = target.matches('.dialog');
    // On a drop-down, Enter opens the list or chooses in it.
    const submits = onBox || target.matches('input:not([readonly])');
    if (defaultPrevented || isComposing || isShortcut(event)) return;
    if (key === 'Escape') escape();
    else if (key === 'Enter' && submits && !repeat) primary?.run();
    // The box itself does not scroll, so these would scroll the page away from it.
    else if (!onBox || !SCROLLING_KEYS.test(key)) return;
    // For Esc, this keeps a page's own dialog round the game open.
    event.preventDefault();
  };
  const onClick = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget && !unasked) dismiss();
  };
  return html`
    <div class="backdrop ${ending ? 'docked' : ''}" @keydown=${onKey} @click=${onClick}>
      <div
        class="dialog ${classes.filter(Boolean).join(' ')}"
        role="dialog"
        aria-labelledby="title"
        aria-describedby=${buttons ? 'body' : nothing}
        tabindex="-1"
      >
        <div class="heading">
          ${ending && icon(ending === 'won' ? ICONS.cup : ICONS.flag)}
          <b id="title" role="heading" aria-level="2">${title}</b>
          ${button({ label: t('close'), icon: ICONS.close, run: dismiss }, 'tool')}
        </div>
        <div id="body" tabindex="0">${body}</div>
        ${buttons && html`<div class="buttons">${buttons.map((action) => button(action, action === primary ? 'primary' : ''))}</div>`}
      </div>
    </div>
  `;
}
