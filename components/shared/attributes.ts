import { readOption, readSeed } from '../../games/core/options.js';
import type { OptionKind, Seed } from '../../games/core/options.js';
import { MOST_STEPS } from '../../games/core/record.js';
import type { GameTypes, Level } from '../../games/core/rules.js';
import { tidy } from '../../games/core/text.js';
import type { Definition } from './definition.js';
import { LEVEL } from './plan.js';

export type Attribute = (OptionKind | { type: 'seed' | 'demo' | 'record' }) & { default: unknown };

/** What every element takes, beside its game's options. */
export interface Settings {
  /** Everyone gets the same game; `daily` is the UTC date. */
  seed: Seed | undefined;
  /** People at this device. */
  players: number;
  /** The opposing bot's level. */
  level: Level;
  /** A built-in bot plays, at this level; `true` is `expert`. */
  demo: Level | boolean;
  /** A record to show. */
  replay: string | undefined;
  /** The move that a replay opens on. */
  at: number | undefined;
  toolbar: boolean;
  /** Off removes hints and undo and locks the rules, for graded play. */
  hints: boolean;
  theme: 'auto' | 'light' | 'dark';
  sound: boolean;
  storage: boolean;
}

const SWITCH = { type: 'switch' } as const;

/** Every attribute of one game's element, by property name. */
export function attributesOf<G extends GameTypes>(
  definition: Definition<G>,
): Record<string, Attribute> {
  const settings: Record<keyof Settings, Attribute> = {
    seed: { type: 'seed', default: undefined },
    players: { type: 'whole', min: 1, max: definition.people, default: 1 },
    level: { ...LEVEL, default: 'normal' },
    demo: { type: 'demo', default: false },
    replay: { type: 'record', default: undefined },
    at: { type: 'whole', min: 0, max: MOST_STEPS, default: undefined },
    toolbar: { ...SWITCH, default: true },
    hints: { ...SWITCH, default: true },
    theme: { type: 'choice', values: ['auto', 'light', 'dark'], default: 'auto' },
    sound: { ...SWITCH, default: false },
    storage: { ...SWITCH, default: true },
  };
  return { ...definition.rules.options, ...settings, ...definition.attributes };
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** Reads what a page gave. Throws a `GameError` that names the attribute. */
export function readAttribute(name: string, kind: Attribute, value: unknown): unknown {
  switch (kind.type) {
    case 'seed':
      return readSeed(value) || undefined;
    case 'record':
      return `${value}`.trim() || undefined;
    case 'demo': {
      const word = tidy(`${value}`).toLowerCase();
      if (/^(off|false)$/.test(word)) return false;
      return /^(on|true|)$/.test(word) ? 'expert' : readOption(name, LEVEL, value);
    }
    default:
      return readOption(kebabCase(name), kind as OptionKind, value);
  }
}
