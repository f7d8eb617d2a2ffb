import type { GameTypes } from '../../games/core/rules.js';
import type { Action } from './controllers/dialogs.js';
import type { Table } from './table.js';

/** What an opt-in bundle adds to an element. Internal: both must come from one release. */
export interface Extension {
  actions(): Action[];
  /** Shown between the toolbar and the game. */
  banner(): unknown;
}

export type Extend = <G extends GameTypes>(table: Table<G, string>) => Extension | undefined;

/** Bundles share no module, so they meet at a global symbol and an event of the same name. */
export const EXTENDED = 'recess-games:extend';
const meetingPlace = globalThis as { [key: symbol]: Extend | undefined };

/** Extends every element, present or future. A second offer, as from a repeated script, is idle. */
export function offerExtension(extend: Extend): void {
  meetingPlace[Symbol.for(EXTENDED)] ??= extend;
  globalThis.dispatchEvent?.(new Event(EXTENDED));
}

export function offeredExtension(): Extend | undefined {
  return meetingPlace[Symbol.for(EXTENDED)];
}
