import { toGrid } from '../core/grid.js';
import { copyOptions } from '../core/options.js';
import { shipCells } from './ships.js';
import type { Battle, SeaBattleView, Ship } from './types.js';

/** What a player knows: the public half, their own fleet, and the opponent's once it is over. */
export function viewOf(
  battle: Battle,
  player: number,
  fleet: readonly Ship[],
  opposing?: readonly Ship[],
): SeaBattleView {
  const { options, phase, turn, shotsLeft, fields, history } = battle;
  const { size } = options;
  const target = fields[1 - player];
  const own = fields[player].marks.split('');
  for (const { x, y } of fleet.flatMap(shipCells)) {
    if (own[y * size + x] === '.') own[y * size + x] = 'S';
  }
  return {
    player,
    rules: copyOptions(options),
    phase,
    turn,
    target: toGrid(target.marks, size),
    own: toGrid(own.join(''), size),
    fleet: copies(fleet),
    afloat: [...target.afloat],
    sunk: copies(target.sunk),
    history: copies(history),
    shotsLeft,
    revealed: phase === 'over' && opposing ? copies(opposing) : null,
  };
}

function copies<Item>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}
