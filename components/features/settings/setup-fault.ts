/** Why the settings cannot start a game, in a player's words. */
import { attempt, GameError } from '../../../games/core/errors.js';
import { readOption, type Option } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import { rulesOf, type Setup } from '../../model/setup.js';
import type { Locale } from '../../platform/texts/locale.js';
import type { SettingsForm } from './form.js';
import type { Key } from './texts.js';

export interface SetupFault {
  option: string;
  text: string;
}

export function faultOf<G extends GameTypes>(
  definition: Definition<G>,
  { endlessBy }: Pick<SettingsForm<G, never>, 'endlessBy'>,
  setup: Setup,
  locale: Locale<Key>,
): SetupFault | undefined {
  try {
    const rules = rulesOf(definition, setup);
    // Only here: a page, and the records of earlier releases, may have such rules.
    const option = endlessBy?.(rules);
    return option === undefined ? option : { option, text: locale.t('endless') };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { code, option = 'preset' } = error;
    return {
      option,
      text: locale.has(code) ? locale.named(code) : explain(definition, setup, option, locale),
    };
  }
}

function explain<G extends GameTypes>(
  definition: Definition<G>,
  setup: Setup,
  option: string,
  { t, named }: Locale<Key>,
): string {
  const kind: Option = Reflect.get(definition.rules.options, option);
  const name = named(option);
  const typed = setup.options[option];
  const isUnreadable =
    typed !== undefined && attempt([], () => readOption(option, kind, typed)) === undefined;
  if (isUnreadable && kind.type === 'list') {
    return t('badList', { name, most: kind.most, min: kind.min, max: kind.max });
  }
  if (kind.type !== 'whole') return t('misfit', { name });
  const { min } = kind;
  if (isUnreadable) return t('badNumber', { name, min, max: kind.max });
  const fits = (value: number): boolean =>
    !!attempt([], () =>
      rulesOf(definition, { ...setup, options: { ...setup.options, [option]: value } }),
    );
  return fits(min)
    ? t('tooMany', { name, max: largest(min, kind.max, fits) })
    : t('misfit', { name });
}

/** By halving, given that `low` fits and that whatever is below a fitting value fits too. */
function largest(low: number, high: number, fits: (value: number) => boolean): number {
  if (low === high) return low;
  const middle = Math.ceil((low + high) / 2);
  return fits(middle) ? largest(middle, high, fits) : largest(low, middle - 1, fits);
}
