import type { OptionKind } from '../../games/core/options.js';
import type { Bots, GameTypes, Outcome, Rules } from '../../games/core/rules.js';
import type { Messages } from './controllers/locale.js';
import type { Session } from './sessions/session.js';

/** What the shared code needs to know of a game, beyond its rules. */
export interface Definition<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
  /**
   * The shared messages and the game's own, which include `title`, a label for each option under
   * its name, and one for each value of a choice under `name.value`.
   */
  readonly messages: Messages;
  /** How many people can play at one device. */
  readonly people: 1 | 2;
  /** Attributes of this element alone that are not options of the rules. */
  readonly attributes?: Record<string, OptionKind & { default: unknown }>;
  /** Adds the options that follow from the number of people. */
  seat?(options: Partial<G['options']>, people: number): Partial<G['options']>;
  /** Whether the settings offer an option under these rules. They offer all but grids by default. */
  offers?(name: string, options: G['options']): boolean;
  /** Whether the end of this game belongs in the table of best results. */
  ranks?(outcome: Outcome, session: Session<G>): boolean;
  readonly lowerIsBetter?: boolean;
}
