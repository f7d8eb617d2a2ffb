/** The site's own markup names its texts by `data-text`, so that a change of language finds them. */
import { t, type Key } from './texts.js';

export function labelled<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  key: Key,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties, { textContent: t(key) });
  element.setAttribute('data-text', key);
  return element;
}

export function translateLabels(): void {
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
    const text = t(node.dataset.text as Key);
    // Replacing the text under a finger would lose the press.
    if (node.textContent !== text) node.textContent = text;
  }
}
