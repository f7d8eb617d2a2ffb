import type { ReactiveControllerHost, ReactiveElement } from 'lit';
import type { PageError } from '../../platform/index.js';
import {
  attributesOf,
  childrenOf,
  createGame,
  introductionOf,
  isInPython,
  LAB,
  loadElement,
  loadOrTell,
  loadPython,
  without,
  type Embed,
} from '../site-page/index.js';
import { read } from './reading.js';

/** The real element, which is also the judge of the author's values. */
export class Preview {
  elements: Element[] = [];
  /** What the element finds wrong. */
  errors: PageError[] = [];
  readonly #host: ReactiveControllerHost;
  #shown: string | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Each change makes a new element, as a reader of the author's page would meet it. */
  show(embed: Embed): void {
    const shown = JSON.stringify(embed);
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (embed.tag === LAB) void loadOrTell(() => loadElement(LAB));
    if (isInPython(embed)) loadPython();
    const attributes = attributesOf(without(embed, 'id'));
    const element = createGame(embed.tag, [...attributes, ['storage', 'off']]);
    element.append(...childrenOf(embed.values));
    this.elements = [...introductionOf(embed.values, 'h2'), element];
    // The lab's script may be yet to come.
    const { lab } = read(embed);
    if (lab) this.errors = lab.errors;
    else void this.#hearErrors(element as ReactiveElement);
  }

  /** The last element's errors stand until this one has been drawn, so that nothing flickers. */
  async #hearErrors(element: ReactiveElement): Promise<void> {
    const errors: PageError[] = [];
    element.addEventListener('game-error', (event) => errors.push((event as CustomEvent).detail));
    await element.updateComplete;
    if (!this.elements.includes(element)) return;
    this.errors = errors;
    this.#host.requestUpdate();
  }
}
