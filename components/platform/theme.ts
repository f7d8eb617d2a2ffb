import type { ReactiveController, ReactiveElement } from 'lit';
import { listen } from './listener.js';

/** Gives an element's frame the class `dark`: as its `theme` says, or for `auto` as the page is. */
export class Theme implements ReactiveController {
  readonly #host: ReactiveElement & { theme?: string };
  #isPageDark: boolean | undefined;
  /** An element that was hidden or out of the page has heard of no switch. */
  readonly #shown = new ResizeObserver(() => this.#lookAgain());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    // The probe in styles/tokens.ts tells of any switch. A page's background may fade in later.
    for (const target of [host, document]) {
      listen(host, target, 'transitionend', (event: TransitionEvent) => {
        if (event.target === host && event.pseudoElement) event.stopPropagation();
        if ((event.target as Node).contains(host)) this.#lookAgain();
      });
    }
  }

  hostConnected(): void {
    this.#shown.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#shown.disconnect();
  }

  hostUpdated(): void {
    const host = this.#host;
    const { theme = 'auto' } = host;
    const isDark = theme === 'auto' ? (this.#isPageDark ??= isOnDark(host)) : theme === 'dark';
    host.renderRoot.querySelector('.frame')?.classList.toggle('dark', isDark);
  }

  #lookAgain(): void {
    this.#isPageDark = undefined;
    this.hostUpdated();
  }
}

/** By the nearest background, or else the browser's own. Over a picture, light text means a dark page. */
function isOnDark(host: Element, inner = host): boolean {
  const around = inner.parentElement ?? (inner.parentNode as ShadowRoot | null)?.host;
  const style = around ? getComputedStyle(around) : getComputedStyle(host, '::before');
  if (style.backgroundImage !== 'none') return readColor(getComputedStyle(host).color).isLight;
  const { isLight, isOpaque } = readColor(style.backgroundColor);
  return isOpaque || !around ? !isLight : isOnDark(host, around);
}

/** A computed colour is `rgb()`, or in a space that has its lightness first, such as `oklch()`. */
function readColor(color: string): { isLight: boolean; isOpaque: boolean } {
  const [first, second, third, alpha = 1] = (color.match(/\b\d[\d.e-]*/g) ?? []).map(Number);
  const lightness = /^(rgb|color)/.test(color) ? (3 * first + 6 * second + third) / 10 : first;
  const white = color[0] === 'r' ? 255 : color[0] === 'l' ? 100 : 1;
  return { isLight: lightness > white / 2, isOpaque: alpha > 0.5 };
}
