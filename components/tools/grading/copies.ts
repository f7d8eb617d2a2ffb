/** Finds students whose work is the same, or nearly, in time that grows only as their number does. */
import type { Student } from './work/roster.js';

/** What makes a piece of work itself. */
export interface Likeness {
  /** Equal for the same work. */
  readonly whole: string;
  /** Distinct parts, of which nearly the same work shares most. */
  readonly parts: readonly string[];
}

/** One piece of work, and all who handed it in. */
export interface Original {
  readonly students: Set<Student>;
  readonly parts: readonly string[];
  /** The most alike of the other students', if one is nearly the same. */
  nearest?: { readonly students: Set<Student>; readonly share: number };
}

/** Of the larger one's parts. */
const LEAST_SHARE = 0.75;
/** A part that more have says nothing of who copied from whom. */
const MOST_HOLDERS = 16;

/** By `whole`. */
export function* findCopies(
  handedIn: Iterable<readonly [Student, Likeness | undefined]>,
): Generator<void, Map<string, Original>> {
  const originals = new Map<string, Original>();
  const counts = new Map<string, number>();
  for (const [student, likeness] of handedIn) {
    if (!likeness) continue;
    const { whole, parts } = likeness;
    if (!originals.get(whole)?.students.add(student)) {
      originals.set(whole, { students: new Set([student]), parts });
      for (const part of parts) counts.set(part, (counts.get(part) ?? 0) + 1);
    }
    yield;
  }
  const holders = new Map<string, Original[]>();
  for (const original of originals.values()) {
    const candidates = new Set<Original>();
    for (const part of rarestOf(original.parts, counts)) {
      const earlier = holders.get(part) ?? [];
      for (const other of earlier) candidates.add(other);
      holders.set(part, [...earlier.slice(1 - MOST_HOLDERS), original]);
    }
    const own = new Set(original.parts);
    for (const other of candidates)
      link(original, other, other.parts.filter((part) => own.has(part)).length);
    yield;
  }
  return originals;
}

/** Two that are nearly the same must have one of these in common, so no others need be compared. */
function rarestOf(parts: readonly string[], counts: ReadonlyMap<string, number>): string[] {
  return parts
    .map((part) => ({ part, count: counts.get(part) ?? 0 }))
    .sort((a, b) => a.count - b.count || (a.part < b.part ? -1 : 1))
    .slice(0, Math.floor(parts.length * (1 - LEAST_SHARE)) + 1)
    .flatMap(({ part, count }) => (count > 1 ? part : []));
}

function link(one: Original, other: Original, shared: number): void {
  const share = shared / Math.max(one.parts.length, other.parts.length);
  const [first] = one.students;
  const isOneStudent =
    one.students.size === 1 && other.students.size === 1 && other.students.has(first);
  if (share < LEAST_SHARE || isOneStudent) return;
  if (share > (one.nearest?.share ?? 0)) one.nearest = { students: other.students, share };
  if (share > (other.nearest?.share ?? 0)) other.nearest = { students: one.students, share };
}
