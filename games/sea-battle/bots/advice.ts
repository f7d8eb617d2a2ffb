/** What the expert can tell a person. */
import type { Cell } from '../../core/grid.js';
import type { Bot } from '../../core/rules.js';
import { answerShot, applyAnswer, startBattle } from '../battle.js';
import type { Battle, SeaBattleOptions, SeaBattleTypes, SeaBattleView, Ship } from '../types.js';
import { viewOf } from '../view.js';
import { believe } from './belief.js';
import { chartOf } from './chart.js';
import { bots } from './index.js';

/** The chance of a ship in each cell of `view.target`, as `heat[y][x]`; 0 in opened cells. */
export function heat(view: SeaBattleView): number[][] {
  const { wounded, hidden } = believe(chartOf(view));
  const chance = (cell: number): number =>
    Math.min(1, wounded[cell] + Math.max(0, 1 - wounded[cell]) * hidden[cell]);
  return view.target.map((row, y) =>
    Array.from(row, (mark, x) => (mark === '.' ? chance(y * row.length + x) : 0)),
  );
}

/** How many shots the expert needs to sink a legal fleet. It plays a whole game: call it once. */
export function expertShots(options: SeaBattleOptions, fleet: readonly Ship[], seed = '0'): number {
  return shotsToSink(options, fleet, bots.create('expert', seed));
}

/** How many shots a bot needs to sink a legal fleet that never fires back. */
export function shotsToSink(
  options: SeaBattleOptions,
  fleet: readonly Ship[],
  bot: Bot<SeaBattleTypes>,
): number {
  let battle: Battle = { ...startBattle(options), phase: 'shooting', shotsLeft: 1 };
  while (!battle.outcome) {
    const cell = bot(viewOf(battle, 0, [])) as Cell;
    const step = applyAnswer(battle, cell, answerShot(battle, fleet, cell));
    if (!step.ok) throw new Error(`The shot was refused: ${step.reason}.`);
    battle = { ...step.battle, turn: 0 };
  }
  return battle.outcome.score;
}
