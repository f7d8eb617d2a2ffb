/** Why the settings cannot start a game, in a player's words. */
import { GameError } from '../../../games/core/errors.js';
import { readOption, type Option } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import type { Translate } from '../../platform/texts/texts.js';
import { attempt } from '../../platform/errors.js';
import { rulesOf, type Setup } from '../../model/setup.js';

export interface SetupFault {
  option: string;
  text: string;
}

export function faultOf<G extends GameTypes>(
  definition: Definition<G>,
  setup: Setup,
  t: Translate<string>,
): SetupFault | undefined {
  try {
    const rules = rulesOf(definition, setup);
    // Only here: a page, and the records of earlier releases, may have such rules.
    const option = definition.endlessBy?.(rules);
    return option === undefined ? option : { option, text: t('endless') };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { code, option = 'preset' } = error;
    return {
      option,
      text: definition.texts.has(code) ? t(code) : explain(definition, setup, option, t),
    };
  }
}

function explain<G extends GameTypes>(
  definition: Definition<G>,
  setup: Setup,
  option: string,
  t: Translate<string>,
): string {
  const kind: Option = Reflect.get(definition.rules.options, option);
  const name = t(option);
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
