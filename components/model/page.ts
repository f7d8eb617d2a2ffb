import type { Seed } from '../../games/core/options.js';
import type { Level } from '../../games/core/rules.js';
import { setsGame, type Setup } from './setup.js';

/** What every element takes, beside its game's options and its features' attributes. */
export interface Settings {
  /** Everyone gets the same game; `daily` is the UTC date. */
  seed: Seed | undefined;
  /** People at this device. */
  players: number;
  /** The opposing bot's level. */
  level: Level;
  /** A built-in bot plays, at this level; `true` is `expert`. */
  demo: Level | boolean;
  toolbar: boolean;
  /** Off removes hints and undo and locks the rules, for graded play. */
  hints: boolean;
  /** `auto` follows the page round the element. */
  theme: 'auto' | 'light' | 'dark';
  sound: boolean;
  storage: boolean;
  /** Plain text by the board. Children outrank it. */
  caption: string | undefined;
}

/** All that a page asks of an element, with each bad value replaced by its default. */
export interface Page {
  readonly settings: Readonly<Settings & Record<string, unknown>>;
  /** The page's own game. */
  readonly setup: Setup;
  /** Whether another game stands in for the one that the page has set, as a link's may. */
  readonly isStandIn?: boolean;
  /** The name of a mode to open, or `MENU`. */
  readonly mode?: string | undefined;
  /** A record to watch, the step that it opens on, and those at which playing it stops. */
  readonly record?: string | undefined;
  readonly step?: number | undefined;
  readonly stops?: readonly number[];
  /** Whether the page is there for a record, and has no game behind it. */
  readonly isReplayOnly?: boolean;
  /** Whether its graded games are handed in, and not passed round. */
  readonly isPrivate?: boolean;
  /** What is shown in place of a game. With this, nothing is played. */
  readonly still?: object;
  /** Whatever else tells one page's games from another's. A change opens other games. */
  readonly identity: readonly unknown[];
  readonly errors: readonly { code: string; message: string }[];
}

/** A page that sets its own rules or seed, or locks them, offers only its own game. */
export function offersOtherGames({ setup, settings, isReplayOnly }: Page): boolean {
  return settings.hints && !settings.demo && !isReplayOnly && !setsGame(setup);
}

/** A replay without controls shows the end of its record unless told otherwise. */
export function openingStep({ step, settings }: Page): number {
  return step ?? (settings.toolbar ? 0 : Infinity);
}

/** What a change of the page asks for. At first everything has changed. */
export function changesBetween(
  before: Page | undefined,
  after: Page,
): Record<'game' | 'record' | 'step' | 'mode', boolean> {
  const differs = (pick: (page: Page) => unknown): boolean =>
    !before || JSON.stringify(pick(before)) !== JSON.stringify(pick(after));
  return {
    game: differs(({ setup, identity, still, isReplayOnly, settings: { demo, hints } }) => [
      setup,
      identity,
      !still,
      !isReplayOnly,
      demo,
      hints,
    ]),
    record: differs(({ record }) => record),
    step: differs(({ step }) => step),
    mode: differs(({ mode }) => mode),
  };
}
