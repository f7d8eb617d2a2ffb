/** The site's language and theme, which stand on the root element and in the address. */
import { GAMES } from '../games.js';
import type { Slot } from '../platform/storage/store.js';
import { keepLanguageChoice, loadLanguage, preferredLanguage } from './language-choice.js';
import { siteStore } from './site-store.js';

export const THEMES = ['auto', 'light', 'dark'];
export const THEME_CHANGED = 'site-theme';

const themeChoice = (): Slot<string> => siteStore.open('theme', String);

export function applyPreferences(): void {
  const query = new URLSearchParams(location.search);
  setLanguage(preferredLanguage());
  // A game in someone's iframe takes its theme from that page's author alone.
  const wanted = query.get('theme') ?? (query.has('embed') ? undefined : themeChoice().value);
  const theme = THEMES.find((name) => name === wanted);
  if (theme) setTheme(theme);
}

function setLanguage(language: string): void {
  document.documentElement.lang = language;
  loadLanguage(language);
}

export function chooseLanguage(language: string): void {
  setLanguage(language);
  keepLanguageChoice(language);
  keepInAddress('lang', language);
}

export function chooseTheme(theme: string): void {
  setTheme(theme);
  themeChoice().save(theme);
  keepInAddress('theme', theme);
}

function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  for (const game of document.querySelectorAll([...GAMES.keys()].join()))
    game.setAttribute('theme', theme);
  document.dispatchEvent(new Event(THEME_CHANGED));
}

/** There a choice outlasts a reload, and travels with a link. */
function keepInAddress(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(history.state, '', address);
}
