import { stageCount } from '../../games/tanks/plan.js';
import { inRun, RUN } from '../../games/tanks/run.js';
import { STAGES } from '../../games/tanks/stages.js';
import type { TanksState } from '../../games/tanks/types.js';
import type { Remembered } from '../platform/storage/remembered.js';
import { DEFAULT_KEYS } from './input/keyboard.js';
import type { Context } from './texts.js';

export interface Preferences {
  /** In the order of `DEFAULT_KEYS`. */
  keys: readonly string[];
  slow: boolean;
}

/** What is kept from one visit to the next, for every tank game on a site. */
export interface Memory {
  readonly preferences: Remembered<Preferences>;
  /** The furthest stage that has been reached under each of these presets. */
  readonly campaign: Remembered<number>;
  readonly run: Remembered<number>;
}

export function openMemory({ remember }: Context): Memory {
  return {
    preferences: remember('preferences', readPreferences, { keys: DEFAULT_KEYS, slow: false }),
    campaign: remember('stage', (data) => readStage(data, STAGES), 1),
    run: remember('run-stage', (data) => readStage(data, RUN), 1),
  };
}

/** The furthest stage at which a game may begin. What the campaign has opened is open in a run. */
export function reachedIn(preset: string, { campaign, run }: Memory): number {
  return preset === 'run' ? Math.max(run.value, inRun(campaign.value)) : campaign.value;
}

/** Opens the stage after the one that has been cleared, if there is one. */
export function openNextStage({ options, stage }: TanksState, memory: Memory): void {
  const { preset, map } = options;
  if ((preset !== 'campaign' && preset !== 'run') || map || stage === stageCount(options)) return;
  memory[preset].update((reached) => Math.max(reached, stage + 1));
}

function readPreferences(data: unknown): Preferences {
  const { keys, slow } = data as Preferences;
  const codes = new Set(keys.filter((code) => typeof code === 'string'));
  if (codes.size !== DEFAULT_KEYS.length) throw new TypeError('Not a set of keys');
  return { keys: [...codes], slow: !!slow };
}

function readStage(stage: unknown, all: readonly unknown[]): number {
  if (typeof stage !== 'number' || !all[stage - 1]) throw new TypeError('Not a stage');
  return stage;
}
