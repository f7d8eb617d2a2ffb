import { Random } from '../../core/random.js';
import type { Bot, Bots } from '../../core/rules.js';
import { shuffleFleet } from '../arrange.js';
import type { SeaBattleTypes } from '../types.js';
import { chartOf } from './chart.js';
import { expertShot } from './expert.js';
import { easyShot, normalFleet, normalShot } from './simple.js';

export const bots: Bots<SeaBattleTypes> = {
  revision: 1,
  create(level, seed): Bot<SeaBattleTypes> {
    return (view) => {
      const random = Random.from(seed, view.phase, view.player, view.target.join(''));
      if (view.phase === 'placing') {
        return { fleet: (level === 'normal' ? normalFleet : shuffleFleet)(view.rules, random) };
      }
      if (level === 'expert') return expertShot(chartOf(view), random);
      return (level === 'easy' ? easyShot : normalShot)(view, random);
    };
  },
};
