/** The site's language and theme, which stand on the root element and in the address. */
import type { Slot } from '../platform/index.js';
import { directionOf, LANGUAGES, loadLanguage, siteStore } from '../tools/site-page/index.js';
import { applyTheme, keepTheme } from './theme.js';

/** Its query has the visitor's latest choices. */
let lastAddress = new URL(location.href);

const chosenLanguage = (): Slot<string> => siteStore.open('language', String);

export function applyPreferences(): void {
  setLanguage(preferredLanguage(new URLSearchParams(location.search)));
  applyTheme();
  addEventListener('popstate', carryChoices);
}

export function chooseLanguage(language: string): void {
  setLanguage(language);
  void loadLanguage(language);
  chosenLanguage().save(language);
  keepInAddress('lang', language);
}

export function chooseTheme(theme: string): void {
  keepTheme(theme);
  keepInAddress('theme', theme);
}

/** From the address, else the visitor's last choice, else the browser. */
function preferredLanguage(query: URLSearchParams): string {
  const wanted = [query.get('lang'), chosenLanguage().value, ...navigator.languages].map(
    (tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '',
  );
  return wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? 'en';
}

function setLanguage(lang: string): void {
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
}

/** There a choice outlasts a reload, and travels with a link. */
function keepInAddress(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(history.state, '', address);
  lastAddress = address;
}

/** Back leads to an address without the choice. Browsers tell of no new fragment if the query is new too. */
function carryChoices(): void {
  const { search, href: oldURL } = lastAddress;
  const isMissed = location.search !== search;
  lastAddress = Object.assign(new URL(location.href), { search });
  if (!isMissed) return;
  history.replaceState(history.state, '', lastAddress);
  dispatchEvent(new HashChangeEvent('hashchange', { oldURL }));
}
