import { answerShot, applyAnswer, startBattle } from '../../games/sea-battle/battle.ts';
import { bots } from '../../games/sea-battle/bots/index.ts';
import { viewOf } from '../../games/sea-battle/view.ts';

/** How many shots a bot needs to sink a legal fleet that never fires back. */
export function shotsToSink(options, fleet, bot) {
  let battle = { ...startBattle(options), phase: 'shooting', shotsLeft: 1 };
  while (!battle.outcome) {
    const cell = bot(viewOf(battle, 0, []));
    const step = applyAnswer(battle, cell, answerShot(battle, fleet, cell));
    if (!step.ok) throw new Error(`The shot was refused: ${step.reason}.`);
    battle = { ...step.battle, turn: 0 };
  }
  return battle.outcome.score;
}

export const expertShots = (options, fleet, seed) =>
  shotsToSink(options, fleet, bots.create('expert', seed));
