import { publish } from '../between-scripts.js';
import {
  LANGUAGE_PACKS,
  languagePacks,
  normalTag,
  type Catalog,
  type Message,
  type Messages,
} from './catalog.js';

export type Slots = Record<string, string | number>;
export type Translate<Key extends string> = (key: Key, slots?: Slots) => string;

/** All that one tag can say: the page's own wording, then its catalogs, in order. */
export class Texts {
  readonly #catalogs: Catalog[];
  readonly #fromPage = new Map<string, Messages>();

  constructor(...catalogs: Catalog[]) {
    this.#catalogs = catalogs;
  }

  /** Adds a language, or rewords one. */
  add(tag: string, messages: Messages): void {
    const language = normalTag(tag);
    this.#fromPage.set(language, { ...this.#fromPage.get(language), ...messages });
    publish(LANGUAGE_PACKS, languagePacks());
  }

  has(key: string): boolean {
    return this.#sources('en').some((messages) => Object.hasOwn(messages, key));
  }

  /** Those of a tag's languages that there are texts in, best first: `zh-cn`, `zh`, `en`. */
  languagesFor(tag: string): string[] {
    const parts = normalTag(tag).split('-');
    const wider = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'));
    return [...wider.filter((language) => this.#sources(language).length > 0), 'en'];
  }

  /** The message in the first of `languages` that has it. `extra` is an opt-in script's catalog. */
  translate(languages: readonly string[], key: string, slots: Slots = {}, extra?: Catalog): string {
    for (const language of languages) {
      const source = this.#sources(language, extra).find((messages) => messages[key] !== undefined);
      if (source) return format(source[key], language, slots);
    }
    return key;
  }

  #sources(language: string, extra?: Catalog): Messages[] {
    const pack = languagePacks().get(language);
    const inCatalogs = [...(extra ? [extra] : []), ...this.#catalogs].map(({ name, en }) =>
      language === 'en' ? en : pack?.[name],
    );
    return [this.#fromPage.get(language), ...inCatalogs].filter((messages) => !!messages);
  }
}

/** A tag that `Intl` accepts. A page may name its language anything, and then counts as English. */
export function intlTag(language: string): string {
  try {
    return new Intl.Locale(language).toString();
  } catch {
    return 'en';
  }
}

function format(message: Message, language: string, slots: Slots): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(intlTag(language)).select(Number(slots.count))] ??
        message.other);
  return text.replace(/{(\w+)}/g, (slot, name) => `${slots[name] ?? slot}`);
}
