import type { CSSResultGroup } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { directionStyles } from '../../styles/element/direction.js';
import { gameStyles } from '../../styles/element/game.js';
import type { Settings } from '../model/page.js';
import { COMMON_ATTRIBUTES, type Attribute } from '../platform/attributes.js';
import type { Catalog } from '../platform/texts/catalog.js';
import { Texts } from '../platform/texts/texts.js';
import type { ElementDefinition } from './feature.js';
import { COMMON_CATALOGS } from './texts.js';
import type { GameView } from './view.js';

interface Description<G extends GameTypes, View extends GameView<G>> extends Omit<
  ElementDefinition<G, View>,
  'modes' | 'texts' | 'attributes' | 'styles'
> {
  /** It has `title`, each option under its name, and each choice under `name.value`. */
  readonly catalog: Catalog<'title'>;
  /** Those of this element alone that are not options of the rules. */
  readonly attributes?: Record<string, Attribute>;
  readonly styles?: CSSResultGroup;
}

/** Puts a game together with its features. */
export function defineElement<G extends GameTypes, View extends GameView<G>>({
  catalog,
  attributes,
  styles = [],
  ...game
}: Description<G, View>): ElementDefinition<G, View> {
  const { rules, people, features } = game;
  const { seed, level, theme, storage, caption } = COMMON_ATTRIBUTES;
  const settings: Record<keyof Settings, Attribute> = {
    seed,
    players: { type: 'whole', min: 1, max: people, default: 1 },
    level,
    demo: { type: 'demo', default: false },
    toolbar: { type: 'switch', default: true },
    hints: { type: 'switch', default: true },
    theme,
    sound: { type: 'switch', default: false },
    storage,
    caption,
  };
  return {
    ...game,
    modes: features.flatMap(({ modes = [] }) => modes),
    texts: new Texts(
      catalog,
      ...COMMON_CATALOGS,
      ...features.flatMap((feature) => feature.catalog ?? []),
    ),
    attributes: Object.assign(
      {},
      rules.options,
      settings,
      ...features.map((feature) => feature.attributes),
      attributes,
    ),
    // Of two equal rules the later wins.
    styles: [gameStyles, features.map((feature) => feature.styles ?? []), directionStyles, styles],
  };
}
