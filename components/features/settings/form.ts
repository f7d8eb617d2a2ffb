import type { GameTypes } from '../../../games/core/rules.js';

/** What a game tells of its settings. */
export interface SettingsForm<G extends GameTypes, View> {
  /** Whether an option is offered under these rules. All but grids are by default. */
  offers?(name: string, options: G['options']): boolean;
  /** The option, if any, that leaves a game under these rules no way to end. It is refused. */
  endlessBy?(options: G['options']): string | undefined;
  /** Fields that apply at once and start no new game. */
  preferences?(view: View): unknown;
}
