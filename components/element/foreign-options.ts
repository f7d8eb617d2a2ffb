import { GameError } from '../../games/core/errors.js';
import { kebabCase, type Attribute } from '../platform/attributes.js';

/**
 * The attributes that only some of our tags take. A tag tells of these when they are not its own.
 * Any other may be a framework's, and is left alone.
 */
export const GAME_ATTRIBUTES = `size fleet touching shots solo heat side
  columns rows colors line spawn opening preview scoring board moves
  seats wits lives enemies atOnce spawnTicks strayShells fieldWidth fieldHeight stage stages map ticks`.split(
  /\s+/,
);

export function foreignOptions(
  tag: string,
  own: Record<string, Attribute>,
  given: ReadonlyMap<string, unknown>,
): GameError[] {
  return GAME_ATTRIBUTES.filter((name) => given.has(name) && !(name in own)).map((name) => {
    const message = `<${tag}> has no ${kebabCase(name)}: that is another game’s attribute.`;
    const advice = /^(board|map)$/.test(name) ? ' To show a position, use diagram.' : '';
    return new GameError('unknown-option', message + advice, name);
  });
}
