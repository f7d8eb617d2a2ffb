/** The site's theme, which the manual has too. It stands on the root element, where the styles find it. */
import type { Slot } from '../platform/index.js';
import { siteStore } from '../tools/site-page/index.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

const choice = (): Slot<string> => siteStore.open('theme', String);

/** From the address, else the visitor's last choice. */
export function applyTheme(): void {
  const query = new URLSearchParams(location.search);
  // A game in someone's iframe takes its theme from that page's author alone.
  const wanted = query.get('theme') ?? (query.has('embed') ? undefined : choice().value);
  document.documentElement.dataset.theme = THEMES.find((name) => name === wanted) ?? 'auto';
}

export function keepTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  choice().save(theme);
}
