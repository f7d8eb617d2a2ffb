import { badOption, GameError, quote } from '../core/errors.js';
import { refuse, type Rules, type Step } from '../core/rules.js';
import { answerShot, applyAnswer, applyPlacing, startBattle } from './battle.js';
import { asMove, MOST_SHIPS, read, write } from './notation.js';
import { pack } from './packing.js';
import { fleetFault } from './ships.js';
import type { SeaBattleOptions, SeaBattleTypes } from './types.js';
import { viewOf } from './view.js';

export const LARGEST_SIZE = 16;

export const rules: Rules<SeaBattleTypes> = {
  id: 'sea-battle',
  edition: 1,
  options: {
    preset: { type: 'choice', values: ['russian', 'classic'], default: 'russian' },
    size: { type: 'whole', min: 5, max: LARGEST_SIZE, default: 10 },
    fleet: {
      type: 'list',
      most: MOST_SHIPS,
      min: 1,
      max: LARGEST_SIZE,
      default: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    },
    touching: { type: 'switch', default: false },
    shots: { type: 'choice', values: ['again', 'single', 'salvo'], default: 'again' },
    solo: { type: 'switch', default: false, added: true },
  },
  presets: { classic: { fleet: [5, 4, 3, 3, 2], touching: true, shots: 'single' } },

  settle(options): SeaBattleOptions {
    const { size, fleet, touching } = options;
    const settled = { ...options, fleet: fleet.toSorted((a, b) => b - a) };
    if (settled.fleet[0] > size) {
      throw badOption('fleet', fleet, `lengths from 1 to the size, ${size}`);
    }
    if (pack(settled)) return settled;
    const remedy = `a larger size or fewer ships${touching ? '' : ', or allow touching'}`;
    const message = `fleet ${quote(fleet)} is too crowded for size ${size}: use ${remedy}.`;
    throw new GameError('too-crowded', message, 'fleet');
  },

  players: () => 2,
  setup: (options) => ({ battle: startBattle(options), fleets: [[], []] }),
  copy: (state) => state,
  turn: ({ battle }) => battle.turn,
  outcome: ({ battle }) => battle.outcome,
  score: ({ battle }, player) => battle.history.filter((shot) => shot.player === player).length,
  view: ({ battle, fleets }, player) => viewOf(battle, player, fleets[player], fleets[1 - player]),

  play({ battle, fleets }, move): Step<SeaBattleTypes> {
    const placing = 'fleet' in move;
    const step = placing
      ? applyPlacing(battle)
      : applyAnswer(battle, move, answerShot(battle, fleets[1 - battle.turn], move));
    if (!step.ok) return step;
    if (placing) {
      const fault = fleetFault(battle.options, move.fleet);
      if (fault) return refuse(fault);
      fleets = fleets.with(battle.turn, move.fleet);
    }
    return { ok: true, state: { battle: step.battle, fleets }, events: step.events };
  },

  asMove,
  write,
  read,
};
