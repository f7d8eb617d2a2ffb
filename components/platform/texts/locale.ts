import type { ReactiveController, ReactiveElement } from 'lit';
import { listen } from '../listener.js';
import { scopesOf } from '../scopes.js';
import { LANGUAGE_PACKS, type Catalog } from './catalog.js';
import { intlTag, type Texts, type Translate } from './texts.js';

/** Speaks the language of an element's nearest `lang`, across shadow roots, or else English. */
export class Locale<Key extends string = string> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #texts: Texts;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());
  #languages = ['en'];

  constructor(host: ReactiveElement, texts: Texts) {
    this.#host = host;
    this.#texts = texts;
    host.addController(this);
    listen(host, window, LANGUAGE_PACKS, () => host.requestUpdate());
  }

  /** For `lang` attributes, dates and numbers. */
  get language(): string {
    return intlTag(this.#languages[0]);
  }

  readonly t: Translate<Key> = (key, slots) => this.#texts.translate(this.#languages, key, slots);

  /** Like `t`, for a key that is made of data, such as the name of an option or a mode. */
  readonly named: Translate<string> = (key, slots) => this.t(key as Key, slots);

  has(key: string): boolean {
    return this.#texts.has(key);
  }

  /** Like `t`, for the texts of an opt-in script. The page rewords them with this element's. */
  withCatalog<More extends string>(catalog: Catalog<More>): Translate<More | Key> {
    return (key, slots) => this.#texts.translate(this.#languages, key, slots, catalog);
  }

  /** Finds the language again; called before each render. */
  refresh(): void {
    const nearest = scopesOf(this.#host)
      .map((scope) => scope.closest('[lang]'))
      .find(Boolean);
    this.#languages = this.#texts.languagesFor(nearest?.getAttribute('lang') ?? '');
  }

  hostConnected(): void {
    for (const scope of scopesOf(this.#host)) {
      this.#observer.observe(scope.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
