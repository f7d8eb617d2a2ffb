import { readOption, readSeed } from '../../games/core/options.js';
import { LEVELS } from '../../games/core/rules.js';
import type { GameTypes, Level } from '../../games/core/rules.js';
import { Timeline } from '../../games/core/timeline.js';
import type { Definition } from './definition.js';

export const DAILY = 'daily';
export const LEVEL = { type: 'choice', values: LEVELS } as const;

/** How to set up each new game: first the page's choice, then the player's in the settings. */
export interface Plan {
  /** Only those that were chosen; the preset fills in the rest. */
  options: Record<string, unknown>;
  /** Absent for a fresh seed each game. */
  seed?: string | undefined;
  players: number;
  level: Level;
}

/** The seed that everyone on this plan gets today, if it has one. */
export function fixedSeed({ seed }: Plan): string | undefined {
  return seed?.toLowerCase() === DAILY ? new Date().toISOString().slice(0, 10) : seed;
}

/** A new game, with built-in opponents in the seats that people leave. Throws on a bad plan. */
export function deal<G extends GameTypes>(definition: Definition<G>, plan: Plan): Timeline<G> {
  const { rules, bots } = definition;
  const chosen = plan.options as Partial<G['options']>;
  const options = definition.seat?.(chosen, plan.players) ?? chosen;
  const seed = fixedSeed(plan) ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  const timeline = new Timeline(rules, options, seed);
  for (let player = plan.players; player < rules.players(timeline.options); player++) {
    timeline.notes.opponents.push({ player, level: plan.level, revision: bots.revision });
  }
  return timeline;
}

/** Checks a plan that comes from storage. Throws if no game can be dealt from it. */
export function readPlan<G extends GameTypes>(definition: Definition<G>, data: unknown): Plan {
  const { options, seed, players, level } = data as Plan;
  const plan = {
    options,
    seed: seed === undefined ? seed : readSeed(seed),
    players: readOption('players', { type: 'whole', min: 1, max: 2 }, players) as number,
    level: readOption('level', LEVEL, level) as Level,
  };
  deal(definition, plan);
  return plan;
}
