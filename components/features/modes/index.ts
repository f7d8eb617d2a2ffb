/** The ways to play that the start screen offers, and the attribute and the link that open one. */
import { attempt, GameError } from '../../../games/core/errors.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { modeStyles } from '../../../styles/features/modes.js';
import type { Feature } from '../../element/feature.js';
import { MENU } from '../../model/modes.js';
import type { Page } from '../../model/page.js';
import { modeNamed, setsGame, type Setup } from '../../model/setup.js';
import { kebabCase } from '../../platform/attributes.js';
import { ModeMenu, type OfferedMode } from './menu.js';
import { catalog } from './texts.js';

export type { OfferedMode } from './menu.js';

export interface ModeProperties {
  /** What to open on, in place of the default game. */
  mode: 'menu' | 'daily' | 'puzzles' | undefined;
}

/** In the order of the start screen. */
export function modes<G extends GameTypes, View>(
  offered: readonly OfferedMode<G, View>[],
): Feature<G, View> {
  const inMarkup = offered.filter((mode) => mode.inMarkup).map(({ name }) => name);
  return {
    name: 'modes',
    modes: offered,
    catalog,
    styles: modeStyles,
    attributes: { mode: { type: 'choice', values: [MENU, ...inMarkup], default: undefined } },
    read(page, { definition, link, errors }): Page {
      const { settings, setup } = page;
      const own = attempt(errors, () => modeBeside(settings.mode as string | undefined, setup));
      const linked = !setsGame(setup) && settings.hints && modeNamed(definition, link.mode)?.name;
      return {
        ...page,
        settings: { ...settings, mode: own },
        mode: settings.demo ? undefined : linked || own,
      };
    },
    join: (context) => new ModeMenu(context, offered),
  };
}

function modeBeside(mode: string | undefined, { options, seed }: Setup): string | undefined {
  const [other] = [...Object.keys(options), ...(seed === undefined ? [] : ['seed'])];
  if (!mode || mode === MENU || !other) return mode;
  const message = `mode="${mode}" sets its own rules and seed, so it cannot go with ${kebabCase(other)}: remove one of the two.`;
  throw new GameError('bad-option', message, 'mode');
}
