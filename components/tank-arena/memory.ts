import { STAGES } from '../../games/tanks/stages.js';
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
  /** The furthest stage of the campaign that has been reached. */
  readonly stage: Remembered<number>;
}

export function openMemory({ remember }: Context): Memory {
  return {
    preferences: remember('preferences', readPreferences, { keys: DEFAULT_KEYS, slow: false }),
    stage: remember('stage', readStage, 1),
  };
}

function readPreferences(data: unknown): Preferences {
  const { keys, slow } = data as Preferences;
  const codes = new Set(keys.filter((code) => typeof code === 'string'));
  if (codes.size !== DEFAULT_KEYS.length) throw new TypeError('Not a set of keys');
  return { keys: [...codes], slow: !!slow };
}

function readStage(stage: unknown): number {
  if (typeof stage !== 'number' || !STAGES[stage - 1]) throw new TypeError('Not a stage');
  return stage;
}
