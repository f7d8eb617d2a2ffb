/** What SCORM and SPLICE have in common. */
import type { Launch } from '../../platform/index.js';
import type { Presence } from './presence.js';
import type { Part, State } from './state.js';

/** Only `sent` means that the host has said so. */
export type Delivery = 'sent' | 'refused' | 'offline' | 'unconfirmed';

export interface Receipt {
  readonly delivery: Delivery;
  /** What the host had no room for. */
  readonly omitted?: readonly Part[];
}

export interface Opening extends Pick<Launch, 'name' | 'mode'> {
  readonly student: string | undefined;
  readonly state: State;
  /** Whether the state may be one that an earlier page gave the host, and that never arrived. */
  readonly isInDoubt?: boolean;
}

export interface Host {
  /** Resolves when the host answers, which may be never. `undefined` if it will not start. */
  readonly opening: Promise<Opening | undefined>;
  /** Whether the page stands still while the host takes a state. */
  readonly stallsPage?: boolean;
  /** The state as it is now, if the host will say. Another tab or device may have changed it. */
  read?(): Promise<State | undefined>;
  /** In place of `read`, where the host cannot be asked again. */
  readonly presence?: Presence;
  /** With `isLast`, the page is closing, and nothing can be waited for. */
  send(state: State, isLast?: boolean): Promise<Receipt>;
  /** The page is closing. */
  finish?(): void;
}
