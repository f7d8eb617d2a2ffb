/** What the site's header offers, for the menu of a game that has taken its place. */
import type { MenuAction } from '../../element/index.js';
import type { Translate } from '../../platform/index.js';

/** The document's event that opens the site's dialog for the language and the theme. */
export const OPEN_PREFERENCES = 'site-open-preferences';

const GLOBE_ICON = 'M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-8 9 0 18q8-9 0-18';

export function preferencesAction(t: Translate<'preferences'>): MenuAction {
  const run = (): unknown => document.dispatchEvent(new Event(OPEN_PREFERENCES));
  return { label: t('preferences'), icon: GLOBE_ICON, under: 'fullScreen', run };
}
