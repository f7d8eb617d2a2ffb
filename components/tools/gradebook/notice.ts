import { intlTag, Texts } from '../../platform/index.js';
import { catalog } from './texts.js';

type Key = keyof typeof catalog.en;

/** A `time` is shown as the time of day, and a `date` with its day. */
export type Sentence = [key: Key, slots?: Record<string, string | number | Date | undefined>];

export interface Message {
  readonly sentences: readonly Sentence[];
  readonly isWarning?: boolean;
  /** What each button does, by its label. */
  readonly actions?: Partial<Record<Key, () => void>>;
}

const texts = new Texts(catalog, { name: 'shared', en: { direction: 'ltr' } });

// Set through `element.style`, which a strict Content-Security-Policy allows. The system's colours
// follow the page's colour scheme.
const BAR = 'z-index: 10; display: flow-root; pointer-events: none';
const BOX = `box-sizing: border-box; display: flex; flex-wrap: wrap; gap: 0.3em 0.5em;
  align-items: center; width: fit-content; max-width: min(100%, 52em); margin: 6px auto;
  padding: 0.35em 0.8em; font: medium/1.3 system-ui, sans-serif; color: CanvasText;
  background: color-mix(in srgb, var(--tone) 12%, Canvas);
  border: 2px solid var(--tone); border-radius: 0.6em; overflow-wrap: anywhere`;
const TEXT = 'flex: 1 1 min-content; min-width: min(100%, 12em); font-size: 0.94em';
const BUTTON = `min-height: 2.6em; padding: 0 0.9em; font: inherit; cursor: pointer; pointer-events: auto;
  color: CanvasText; background: Canvas; border: 1px solid GrayText; border-radius: 0.5em`;
const NEWS_MS = 6000;
const CALM = '#4a78e0';
const ALARMING = '#d6453a';

/**
 * A few lines at the foot of the page. On a page that scrolls they stay in sight for as long as they
 * need heeding, and otherwise only while they are news, since they may cover a button.
 */
export class Notice {
  readonly bar = document.createElement('div');
  #edge: 'top' | 'bottom' = 'bottom';
  #shown = '[]';
  #messages: readonly Message[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.bar.className = 'recess-gradebook';
    this.bar.setAttribute('role', 'status');
  }

  /** While it is set, as during a game that is played on a touch pad, the notice covers nothing. */
  set keepsOff(isSet: boolean) {
    this.bar.style[this.#edge] = isSet ? '' : '0';
  }

  /** With `comesFirst` it stands at the head of the page. */
  show(messages: readonly Message[], comesFirst: boolean): void {
    const { bar } = this;
    const { body } = document;
    // A screen reader reads only what changes in a region that was there before.
    if (!bar.isConnected || document.readyState === 'loading') body?.append(bar);
    if (comesFirst && body?.firstChild !== bar) body?.prepend(bar);
    this.#messages = messages;
    const shown = JSON.stringify(messages, (_, value) => (value instanceof Function ? 1 : value));
    if (shown === this.#shown) return;
    this.#shown = shown;
    bar.style.cssText = `${BAR}; position: sticky`;
    this.#edge = comesFirst ? 'top' : 'bottom';
    clearTimeout(this.#timer);
    if (!messages.some(({ isWarning, actions = {} }) => isWarning || Object.keys(actions).length))
      this.#timer = setTimeout(() => (bar.style.position = ''), NEWS_MS);
    const hadFocus = bar.contains(document.activeElement);
    const languages = texts.languagesFor(document.documentElement.lang);
    bar.lang = languages[0];
    bar.dir = texts.translate(languages, 'direction');
    bar.replaceChildren(...messages.map((_, index) => this.#render(index, languages)));
    if (hadFocus) bar.querySelector('button')?.focus();
  }

  #render(index: number, languages: string[]): HTMLElement {
    const { sentences, isWarning, actions = {} } = this.#messages[index];
    const text = sentences.map((sentence) => wordsOf(sentence, languages)).join(' ');
    const buttons = (Object.keys(actions) as Key[]).map((label) => {
      const button = styled('button', BUTTON, texts.translate(languages, label));
      // The second half of a double click would answer the next question.
      button.onclick = ({ detail }): unknown =>
        detail > 1 || this.#messages[index].actions?.[label]?.();
      return button;
    });
    const tone = `--tone: ${isWarning ? ALARMING : CALM}; ${BOX}`;
    return styled('div', tone, styled('span', TEXT, text), ...buttons);
  }
}

function wordsOf([key, slots = {}]: Sentence, languages: string[]): string {
  const filled = Object.entries(slots).map(([name, value]) => {
    const style =
      name === 'date'
        ? ({ dateStyle: 'medium', timeStyle: 'short' } as const)
        : ({ timeStyle: 'medium' } as const);
    return [
      name,
      value instanceof Date ? value.toLocaleString(intlTag(languages[0]), style) : value,
    ];
  });
  return texts.translate(languages, key, Object.fromEntries(filled));
}

function styled(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}
