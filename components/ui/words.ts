import { html, nothing, type TemplateResult } from 'lit';
import { hasOwnWords } from '../platform/children.js';

/** An author's words in one role: the children with that `slot`, or else the attribute's `text`. */
export function renderWords(host: Element, slot: string, text: unknown): TemplateResult {
  return html`<slot name=${slot || nothing}></slot>${renderText(!hasOwnWords(host, slot) && text)}`;
}

export function renderText(text: unknown): unknown {
  return text ? html`<div class="words">${text}</div>` : nothing;
}
