/** The site joins a game's list of features as it runs, so the game's script holds nothing of it. */
import type { ElementDefinition, GameElement } from '../../element/index.js';

type Feature = ElementDefinition['features'][number];
type Join = NonNullable<Feature['join']>;

const joins = new WeakMap<Element, Join>();
const feature: Feature = {
  name: 'site',
  join: (context) => joins.get(context.host)?.(context) ?? {},
};

/** Gives hooks to one element, which must not have set up its game yet. They come after all others. */
export function addHooks(game: Element, join: Join): void {
  const { definition } = game.constructor as typeof GameElement;
  const { features } = definition;
  if (!features.includes(feature)) Object.assign(definition, { features: [...features, feature] });
  joins.set(game, join);
}
