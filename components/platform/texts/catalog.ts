import { tidy } from '../../../games/core/text.js';
import { publish, published } from '../between-scripts.js';

/** Text with `{name}` slots, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Messages = Record<string, Message>;
/** Another language's file, which must have every key of the English one. */
export type Translation<English> = Record<keyof English, Message>;

/** The texts of one folder, in English. */
export interface Catalog<Key extends string = string> {
  /** The section of each language's file that translates it. */
  readonly name: string;
  readonly en: Readonly<Record<Key, Message>>;
}

/** Sections of one language's file, by name. */
type LanguagePack = Record<string, Messages>;

export const LANGUAGE_PACKS = 'recess-games:languages';

/** Brings sections of a language to every element on the page, present or future. */
export function addLanguagePack(tag: string, pack: LanguagePack): void {
  const [packs, language] = [languagePacks(), normalTag(tag)];
  publish(LANGUAGE_PACKS, new Map(packs).set(language, { ...packs.get(language), ...pack }));
}

export function languagePacks(): ReadonlyMap<string, LanguagePack> {
  return published(LANGUAGE_PACKS) ?? new Map();
}

/** Language tags as people write them, `pt_BR` and `PT-br` alike, in one spelling. */
export function normalTag(tag: string): string {
  return tidy(tag).toLowerCase().replaceAll('_', '-');
}
