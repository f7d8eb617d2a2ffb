/** The dialog for the language and the theme, which the header and a game's menu both open. */
import { LANGUAGES, OPEN_PREFERENCES } from '../tools/site-page/index.js';
import { labelled } from './labels.js';
import { chooseLanguage, chooseTheme } from './preferences.js';
import { THEMES } from './theme.js';

export function offerPreferences(onLanguage: () => void): void {
  const dialog = document.querySelector('dialog') as HTMLDialogElement;
  const [language, theme] = dialog.querySelectorAll('select');
  const { lang, dataset } = document.documentElement;
  const open = (): void => dialog.showModal();
  language.append(...Object.entries(LANGUAGES).map(([tag, name]) => new Option(name, tag)));
  language.value = lang;
  language.onchange = (): void => {
    chooseLanguage(language.value);
    onLanguage();
  };
  theme.append(...THEMES.map((value) => labelled('option', `theme.${value}`, { value })));
  theme.value = `${dataset.theme}`;
  theme.onchange = (): void => chooseTheme(theme.value);
  // Its form fills it, so only a press beside it lands on the dialog itself.
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  addEventListener('popstate', () => dialog.close());
  document.querySelector('header button')?.addEventListener('click', open);
  document.addEventListener(OPEN_PREFERENCES, open);
}
