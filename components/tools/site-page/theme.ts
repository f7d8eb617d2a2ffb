/** The site's theme stands on the root element, where the styles and each script find it. */
export const THEME_CHANGED = 'site-theme';

export function currentTheme(): string {
  return document.documentElement.dataset.theme ?? 'auto';
}

export function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  document.dispatchEvent(new Event(THEME_CHANGED));
}
