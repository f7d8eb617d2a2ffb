import type { ReactiveController, ReactiveElement } from 'lit';
import { tidy } from '../../../games/core/text.js';

/** Text with `{name}` slots, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
/** Each message in English, Russian and Chinese, side by side so that none is left out. */
export type Messages = Record<string, readonly [en: Message, ru: Message, zh: Message]>;
export type Slots = Record<string, string | number>;

const BUILT_IN = ['en', 'ru', 'zh'];
/** The languages that pages have added, by the table that they translate. */
const added = new Map<Messages, Map<string, Record<string, Message>>>();
const connected = new Set<ReactiveElement>();

export function addLanguage(messages: Messages, tag: string, words: Record<string, Message>): void {
  const languages = added.get(messages) ?? new Map();
  const language = tag.toLowerCase();
  added.set(messages, languages.set(language, { ...languages.get(language), ...words }));
  for (const host of connected) host.requestUpdate();
}

/** Speaks the language of the nearest `lang`, across shadow roots, or else English. */
export class Locale<Key extends string> implements ReactiveController {
  language = 'en';
  readonly #host: ReactiveElement;
  readonly #messages: Messages;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());

  constructor(host: ReactiveElement, messages: Messages) {
    this.#host = host;
    this.#messages = messages;
    host.addController(this);
  }

  readonly t = (key: Key, slots: Slots = {}): string => {
    const { language } = this;
    const builtIn = this.#messages[key]?.[Math.max(0, BUILT_IN.indexOf(language))];
    const message = added.get(this.#messages)?.get(language)?.[key] ?? builtIn ?? key;
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(language).select(Number(slots.count))] ?? message.other);
    return text.replace(/{(\w+)}/g, (slot, name) => `${slots[name] ?? slot}`);
  };

  hostConnected(): void {
    connected.add(this.#host);
    for (const scope of scopesOf(this.#host)) {
      this.#observer.observe(scope.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    connected.delete(this.#host);
    this.#observer.disconnect();
  }

  /** Finds the language again; called before each render. */
  refresh(): void {
    const nearest = scopesOf(this.#host)
      .map((scope) => scope.closest('[lang]'))
      .find(Boolean);
    const tag = tidy(nearest?.getAttribute('lang') ?? '').toLowerCase();
    const known = (name: string): boolean =>
      BUILT_IN.includes(name) || !!added.get(this.#messages)?.has(name);
    this.language = [tag, tag.split(/[-_]/)[0]].find(known) ?? 'en';
  }
}

/** The element, then the host of each shadow root that it lies in. */
export function scopesOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? scopesOf(root.host) : [])];
}
