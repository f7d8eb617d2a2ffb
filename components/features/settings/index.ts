/** The form in which a player chooses their own rules. */
import type { GameTypes } from '../../../games/core/rules.js';
import { settingsStyles } from '../../../styles/features/settings.js';
import { givenTo, type ElementDefinition, type Feature } from '../../element/feature.js';
import { ICONS } from '../../ui/buttons.js';
import { SettingsDialog } from './dialog.js';
import type { SettingsForm } from './form.js';
import { catalog, type Context } from './texts.js';

const NAME = 'settings';

export function settings<G extends GameTypes, View>(
  form: SettingsForm<G, View> = {},
): Feature<G, View> {
  return {
    name: NAME,
    given: form,
    catalog,
    styles: settingsStyles,
    join: (context: Context<G, View>) => ({
      menu: () => [
        {
          label: context.locale.t('settings'),
          icon: ICONS.settings,
          under: 'help',
          run: () => new SettingsDialog(context, form).open(),
        },
      ],
    }),
  };
}

export function settingsFormOf(definition: ElementDefinition): SettingsForm<GameTypes, never> {
  return givenTo(definition, NAME) ?? {};
}
