/** The site's languages: which one a visitor gets, and fetching it if it is not built in. */
import { languagePacks } from '../platform/texts/catalog.js';
import type { Slot } from '../platform/storage/store.js';
import { isSingleFile } from './addresses.js';
import { loadScript, runFromText } from './scripts.js';
import { siteStore } from './site-store.js';

const BUILT_IN = { en: 'English', ru: 'Русский', zh: '中文' };
export const LANGUAGES = {
  ...BUILT_IN,
  es: 'Español',
  pt: 'Português',
  fr: 'Français',
  de: 'Deutsch',
  uk: 'Українська',
  ja: '日本語',
  ar: 'العربية',
};

const choice = (): Slot<string> => siteStore.open('language', String);

/** From the address, else the visitor's last choice, else the browser. */
export function preferredLanguage(): string {
  const inAddress = new URLSearchParams(location.search).get('lang');
  const wanted = [inAddress, choice().value, ...navigator.languages].map(
    (tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '',
  );
  return wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? 'en';
}

export function keepLanguageChoice(tag: string): void {
  choice().save(tag);
}

/** The file in dist/ that a language needs, if it is one of ours and needs any. */
export function scriptOfLanguage(tag: string): string | undefined {
  return Object.hasOwn(LANGUAGES, tag) && !(tag in BUILT_IN) ? `languages/${tag}.js` : undefined;
}

export function loadLanguage(tag: string): void {
  const file = scriptOfLanguage(tag);
  if (file && !languagePacks().has(tag))
    void (isSingleFile() ? runFromText(file) : loadScript(file));
}
