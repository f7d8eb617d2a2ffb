/** The site's languages, and fetching one that is not built in. */
import { loadOrTell, loadScript } from './scripts.js';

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

/** The file in dist/ that a language needs, if it is one of ours and needs any. */
export function scriptOfLanguage(tag: string): string | undefined {
  return Object.hasOwn(LANGUAGES, tag) && !(tag in BUILT_IN) ? `languages/${tag}.js` : undefined;
}

/** Settles also if the script is out of reach, since English will do meanwhile. */
export async function loadLanguage(tag: string): Promise<void> {
  const file = scriptOfLanguage(tag);
  if (file) await loadOrTell(() => loadScript(file));
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return tag === 'ar' ? 'rtl' : 'ltr';
}
