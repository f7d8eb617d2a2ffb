/** The review's words and buttons, under the replay's bar. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../platform/texts/texts.js';
import { button, type Action } from '../../ui/buttons.js';
import type { Line } from './lesson.js';

interface Panel {
  readonly lines: readonly Line[];
  /** Whether it keeps room for several lines, so that its buttons stay put. */
  readonly isTall: boolean;
  readonly back?: Action;
  readonly action: Action | undefined;
  readonly actionLeads: boolean;
  readonly onward?: Action;
}

export function renderPanel(
  { lines, isTall, back, action, actionLeads, onward }: Panel,
  t: Translate<'review'>,
): TemplateResult {
  const renderLine = ({ title, text, unseen }: Line): TemplateResult =>
    html`<p><b>${title}</b> ${text} <span class="unseen">${unseen}</span></p>`;
  return html`<div class="review ${isTall ? 'tall' : ''}" role="group" aria-label=${t('review')}>
    <div class="review-words">${lines.map(renderLine)}</div>
    <div class="review-ways">
      ${back ? button(back, 'tool') : nothing}${action ? button(action, actionLeads ? 'primary' : '') : nothing}
      ${onward ? button(onward, actionLeads ? '' : 'primary') : nothing}
    </div>
  </div>`;
}

export function renderWait(
  progress: number,
  isTall: boolean,
  t: Translate<'reviewing'>,
): TemplateResult {
  return html`<div class="review ${isTall ? 'tall' : ''}">
    <label>${t('reviewing')}<progress value=${progress}></progress></label>
  </div>`;
}
