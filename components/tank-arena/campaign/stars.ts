import { resolveOptions } from '../../../games/core/options.js';
import { hasBase } from '../../../games/tanks/plan.js';
import { rules } from '../../../games/tanks/rules.js';
import { inCampaign, inRun, RUN } from '../../../games/tanks/run.js';
import { STAGES } from '../../../games/tanks/stages.js';
import type { TanksOptions, TanksState, TanksTypes } from '../../../games/tanks/types.js';
import type { Session } from '../../model/sessions/session.js';

/** Stars are kept under the campaign's stages, counted from 0, and then the bosses. */
export const STAR_IDS = RUN.map(({ boss }, index) => {
  const stage = inCampaign(index + 1);
  return boss ? STAGES.length + index - stage : stage - 1;
});

/** The stage that is on, counted as in a run. */
export function placeInRun({ options, stage }: TanksState): number {
  return options.preset === 'run' ? stage : inRun(stage);
}

/** Whether it is a run or a campaign as it comes, wherever it begins and ends. */
export function isUsual(options: TanksOptions): boolean {
  const { preset, stage, stages, seats } = options;
  const usual = (): TanksOptions => resolveOptions(rules, { preset, stage, stages, seats });
  return hasBase(options) && JSON.stringify(options) === JSON.stringify(usual());
}

/** For a stage that has just been cleared. Under other rules than the usual it earns none. */
export function starsOf({
  state: { seats, start, plan, options },
  notes,
}: Session<TanksTypes>): number {
  if (!isUsual(options)) return 0;
  // The life that a boss gives does not make up for one that was lost.
  const lost =
    Number(!!plan.boss) + Math.max(...seats.map(({ lives }, seat) => start.lives[seat] - lives));
  return lost > 1 ? 1 : lost > 0 || notes.assisted ? 2 : 3;
}
