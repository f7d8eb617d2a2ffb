import type { Bots } from '../../core/rules.js';
import type { TanksTypes } from '../types.js';
import { directionOf } from '../units.js';

export const bots: Bots<TanksTypes> = {
  revision: 1,
  create: () => (view) => {
    const me = view.tanks.find(({ player }) => player === view.player);
    const foe = view.tanks.find(
      ({ player }) => player === null || (view.rules.preset === 'duel' && player !== view.player),
    );
    if (!me || !foe) return { drive: null, fire: false };
    const dx = foe.x - me.x;
    const dy = foe.y - me.y;
    const linedUp = Math.min(Math.abs(dx), Math.abs(dy)) < 6;
    const sideways = Math.abs(dx) < Math.abs(dy) ? directionOf(dx, 0) : directionOf(0, dy);
    return { drive: linedUp ? directionOf(dx, dy) : sideways, fire: linedUp };
  },
};
