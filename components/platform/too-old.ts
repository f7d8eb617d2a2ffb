/** The build puts this at the head of each classic script, so it may use nothing recent. */
import { tooOld as en } from '../element/texts.js';
import { tooOld as ru } from '../languages/ru.js';
import { tooOld as zh } from '../languages/zh.js';
import { register } from './register.js';

const SENTENCES: Record<string, string | undefined> = { en, ru, zh };

/** Chrome 111 brought the first of these, and Firefox 120 and Safari 16.4 the second. */
export function isTooOld(): boolean {
  return !CSS.supports('color', 'color-mix(in srgb, red, red)') || !('userActivation' in navigator);
}

/** Makes each of these tags show one sentence, in the page's language. */
export function apologize(tags: string[]): void {
  for (const tag of tags) register(tag, class extends Apology {});
}

class Apology extends HTMLElement {
  connectedCallback(): void {
    if (this.shadowRoot) return;
    const language = this.closest('[lang]')?.getAttribute('lang') ?? '';
    const sentence = document.createElement('p');
    sentence.textContent = SENTENCES[language.slice(0, 2).toLowerCase()] ?? en;
    this.attachShadow({ mode: 'open' }).append(sentence);
  }
}
