/** Sorts all that was handed in by student. Two who may be one stay two, and the teacher is asked. */
import { grouped } from '../grouped.js';
import { entriesOf, folded, type Drop, type Entry } from './entries.js';
import { isGeneric } from './owners.js';
import { distinct, type Work } from './work.js';

export interface Student {
  /** Told apart from its namesakes'. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly works: readonly Work[];
  /** Whether the teacher must say whose it is. */
  readonly isUnclear: boolean;
}

/** By an entry's id, in the order given: an entry of the student whose it is, or itself to stand alone. */
export type Corrections = ReadonlyMap<object, object>;

interface Group {
  readonly entries: readonly Entry[];
  readonly isUnclear: boolean;
}

/** Two of these are two people. */
const SURE = ['lms', 'email'];

export function* rosterOf(
  drops: readonly Drop[],
  corrections: Corrections = new Map(),
): Generator<void, Student[]> {
  const entries = yield* entriesOf(drops);
  const groupOf = new Map<object, Group>();
  const byKey = grouped(entries, ({ key }) => key).values();
  for (const namesakes of grouped(byKey, (own) => folded(nameOf(own)) || own).values()) {
    for (const group of toldApart(namesakes))
      for (const { id } of group.entries) groupOf.set(id, group);
    yield;
  }
  const settled = new Set<Group>();
  for (const [id, target] of corrections) {
    const group = id === target ? { entries: [], isUnclear: false } : groupOf.get(target);
    if (group) groupOf.set(id, group);
    if (group) settled.add(group);
  }
  const isMoved = ({ id }: Entry): number => Number((corrections.get(id) ?? id) !== id);
  const students = [];
  for (const [group, own] of grouped(entries, ({ id }) => groupOf.get(id) as Group)) {
    const works = distinct(own.flatMap((entry) => entry.works));
    students.push({
      name: nameOf(own.toSorted((a, b) => isMoved(a) - isMoved(b))) || '?',
      entries: own,
      works,
      isUnclear: works.length > 0 && group.isUnclear && !settled.has(group),
    });
    yield;
  }
  for (const namesakes of grouped(students, ({ name }) => name).values()) {
    if (namesakes.length > 1) namesakes.forEach((one, at) => (one.name += ` (${at + 1})`));
  }
  return students;
}

function toldApart(namesakes: readonly Entry[][]): Group[] {
  const signsOf = (own: Entry[]): string[] => [...new Set(own.flatMap(({ knownBy }) => knownBy))];
  const holders = grouped(namesakes.flatMap(signsOf), (sign) => sign);
  const isShared = (sign: string): boolean => (holders.get(sign)?.length ?? 0) > 1;
  const name = nameOf(namesakes[0]);
  const isNameless = !name || isGeneric(name);
  if (![...holders.keys()].some(isShared))
    return [{ entries: namesakes.flat(), isUnclear: isNameless }];
  const sure = SURE.find(isShared);
  return namesakes.map((entries) => ({
    entries,
    isUnclear: !signsOf(entries).includes(sure ?? 'lms'),
  }));
}

/** A worksheet's is the best, since a folder's may have lost letters or gained a group's name. */
function nameOf(entries: readonly Entry[]): string {
  const inWorksheet = entries.find(
    ({ row, name, knownBy }) => row && name && knownBy.includes('lms'),
  );
  return (inWorksheet ?? entries.find(({ name }) => name))?.name.normalize() ?? '';
}
