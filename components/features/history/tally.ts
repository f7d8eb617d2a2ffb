/** The statistics of one set of rules. They grow by one result at a time, and never in size. */
import { compareScores } from '../../model/score.js';
import type { Setup } from '../../model/setup.js';
import type { Owner, PastGame, Result } from './past-game.js';

export const RECENT = 20;
const BEST = 10;
const OTHERS = 5;

/** A result without its record. `ranked` is false for a repeat. */
export interface Mark extends Result {
  readonly id: string;
}

export interface Tally extends Owner {
  readonly rules: string;
  /** The latest of each mode that these rules were played in, with `''` for none. `null` if unknown. */
  readonly setups: Readonly<Record<string, Setup | null>>;
  readonly games: number;
  readonly wins: number;
  /** Of two people who played each other. */
  readonly winsOfEach: readonly number[];
  readonly streak: number;
  readonly longestStreak: number;
  /** Oldest first. */
  readonly recent: readonly Mark[];
  /** Best first, and the latest of those that set no best. */
  readonly best: readonly Mark[];
  readonly others: readonly Mark[];
}

/** When its last result came. */
export function timeOf({ recent }: Tally): number {
  return recent[recent.length - 1].time;
}

/** Adds games of its rules that have ended since. `undefined` while there is no result. */
export function withGames(tally: Tally | undefined, games: readonly PastGame[]): Tally | undefined {
  const ended = games.flatMap((game) => (game.result ? { game, result: game.result } : []));
  ended.sort((a, b) => a.result.time - b.result.time);
  return ended.reduce(
    (sofar, { game, result }) => withResult(sofar ?? emptyTally(game), game, result),
    tally,
  );
}

export function byRules(games: readonly PastGame[]): PastGame[][] {
  const groups: Record<string, PastGame[]> = {};
  for (const game of games) (groups[[game.player, game.tag, game.rules].join()] ??= []).push(game);
  return Object.values(groups);
}

function emptyTally({ player, tag, rules }: PastGame): Tally {
  const counts = { games: 0, wins: 0, winsOfEach: [0, 0], streak: 0, longestStreak: 0 };
  return { player, tag, rules, setups: {}, ...counts, recent: [], best: [], others: [] };
}

function withResult(tally: Tally, { id, setup }: PastGame, result: Result): Tally {
  const mark = { ...result, id, record: undefined, ranked: result.ranked && !result.repeat };
  const streak = mark.won ? tally.streak + 1 : 0;
  const mode = setup?.mode ?? '';
  const best = mark.ranked ? [...tally.best, mark] : [...tally.best];
  return {
    ...tally,
    setups: { ...tally.setups, [mode]: setup ?? tally.setups[mode] ?? null },
    games: tally.games + 1,
    wins: tally.wins + Number(mark.won),
    winsOfEach: tally.winsOfEach.map((wins, player) => wins + Number(mark.winner === player)),
    streak,
    longestStreak: Math.max(tally.longestStreak, streak),
    recent: [...tally.recent, mark].slice(-RECENT),
    best: best.sort((a, b) => compareScores(mark, a, b)).slice(0, BEST),
    others: mark.ranked ? tally.others : [mark, ...tally.others].slice(0, OTHERS),
  };
}
