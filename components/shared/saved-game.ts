import { parseRecord } from '../../games/core/record.js';
import type { GameTypes } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import { Timeline } from '../../games/core/timeline.js';
import type { Wishes } from './controllers/page-input.js';
import type { Definition } from './definition.js';
import { placeOf } from './links.js';
import { fixedSeed, readPlan } from './plan.js';
import type { Plan } from './plan.js';
import type { Slot, Store } from './store.js';

/** What an element keeps of its game. */
export interface SavedData {
  plan: Plan;
  /** Absent once the game has ended, and for a game of ticks. */
  record?: string | undefined;
  /** The time played, for a game with a clock. */
  seconds: number;
}

export interface SavedGame<G extends GameTypes> {
  plan: Plan;
  timeline: Timeline<G> | undefined;
  seconds: number;
}

/** The slot for this element on this page, under the plan that the page gave. */
export function openSavedGame<G extends GameTypes>(
  store: Store,
  definition: Definition<G>,
  element: Element,
  { plan: pagePlan, settings }: Wishes,
): Slot<SavedGame<G>> {
  const { options, players, level } = pagePlan;
  const chosen = Object.keys(options)
    .sort()
    .map((name) => [name, options[name]]);
  const where = [location.pathname, placeOf(element)];
  // With `hints` in the key, a game under the player's own rules never resumes as a graded one.
  const key = digest([where, chosen, fixedSeed(pagePlan), players, level, settings.hints]);
  return store.open(`game:${key}`, (data) => {
    const { plan, record, seconds } = data as SavedData;
    const timeline =
      record === undefined ? record : Timeline.open(definition.rules, parseRecord(record));
    timeline?.seek(timeline.length);
    return { plan: readPlan(definition, plan), timeline, seconds: Number(seconds) || 0 };
  });
}
