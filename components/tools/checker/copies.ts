/** Finds students whose games are the same, or nearly. */
import { taskIsToWin } from '../../features/assignment/index.js';
import type { Game } from './check.js';
import type { Student } from './sheet.js';

/** One sequence of moves, and all who handed it in. */
export interface Sequence {
  readonly students: Set<Student>;
  /** The most alike of the other students' games, if one is nearly the same. */
  nearest?: { readonly students: Set<Student>; readonly share: number };
}

interface Entry extends Sequence {
  readonly pairs: readonly string[];
}

/** In shorter games, honest students agree. In a puzzle they do for longer. */
const LEAST_MOVES = 8;
const LEAST_PUZZLE_MOVES = 20;
/** Of the longer game's pairs of moves. One changed move breaks two pairs. */
const LEAST_SHARE = 0.75;

export function* findCopies(
  handedIn: Iterable<readonly [Student, Game]>,
): Generator<void, Map<Game, Sequence>> {
  const sequences = new Map<Game, Sequence>();
  /** By game, rules and seed, and then by moves. */
  const groups = new Map<string, Map<string, Entry>>();
  for (const [student, game] of handedIn) {
    const { definition, options, seed, moves } = game;
    if (moves.length < (taskIsToWin(definition, options) ? LEAST_PUZZLE_MOVES : LEAST_MOVES))
      continue;
    const setup = JSON.stringify([definition.rules.id, options, seed]);
    const group = groups.get(setup) ?? new Map<string, Entry>();
    const entry = group.get(moves.join()) ?? { students: new Set(), pairs: pairsOf(moves) };
    entry.students.add(student);
    groups.set(setup, group.set(moves.join(), entry));
    sequences.set(game, entry);
    yield;
  }
  for (const group of groups.values()) yield* linkNearest([...group.values()]);
  return sequences;
}

/** Single moves say little: everyone who sinks a fleet has hit the same cells. Their order does. */
function pairsOf(moves: readonly string[]): string[] {
  return [...new Set(moves.slice(1).map((move, index) => `${moves[index]} ${move}`))];
}

/** Counts shared pairs through an index, so that games with none in common cost nothing. */
function* linkNearest(entries: readonly Entry[]): Generator<void> {
  const holders = new Map<string, number[]>();
  for (const [index, entry] of entries.entries()) {
    const shared = new Uint32Array(index);
    for (const pair of entry.pairs) {
      const earlier = holders.get(pair) ?? [];
      for (const other of earlier) shared[other]++;
      earlier.push(index);
      holders.set(pair, earlier);
    }
    shared.forEach((count, otherIndex) => {
      const other = entries[otherIndex];
      const share = count / Math.max(entry.pairs.length, other.pairs.length);
      if (share < LEAST_SHARE || isOneStudent(entry, other)) return;
      if (share > (entry.nearest?.share ?? 0)) entry.nearest = { students: other.students, share };
      if (share > (other.nearest?.share ?? 0)) other.nearest = { students: entry.students, share };
    });
    yield;
  }
}

function isOneStudent({ students: one }: Entry, { students: other }: Entry): boolean {
  return (
    one.size === 1 && other.size === 1 && one.keys().next().value === other.keys().next().value
  );
}
