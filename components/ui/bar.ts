import { html, nothing, type TemplateResult } from 'lit';
import { button, type Action } from './buttons.js';

/** The line above a game that says what there is to measure up to. */
export function renderBar(
  title: string,
  detail: string | undefined,
  action?: Action,
): TemplateResult {
  return html`<div class="mode-bar">
    <p><b>${title}</b> <span>${detail}</span></p>
    ${action ? button(action) : nothing}
  </div>`;
}
