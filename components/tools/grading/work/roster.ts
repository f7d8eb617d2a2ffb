/** Sorts all that was handed in by student. Two who may be one stay two, and the teacher is asked. */
import { grouped } from '../grouped.js';
import { entriesOf, type Drop, type Entry } from './entries.js';
import { formsOf, isGeneric } from './names.js';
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
  isUnclear: boolean;
}

/** Two of these are two people. */
const SURE = ['lms', 'email'];
/** Two of these that have some work in common are two downloads of one class's. */
const WEAK = ['sheet', 'class folder'];
/** An address that more names have is not a student's own. */
const MOST_NAMES_AT_ADDRESS = 3;

export function* rosterOf(
  drops: readonly Drop[],
  corrections: Corrections = new Map(),
): Generator<void, Student[]> {
  const entries = yield* entriesOf(drops);
  const groups: Group[] = [];
  for (const namesakes of byName(grouped(entries, ({ key }) => key).values())) {
    groups.push(...toldApart(namesakes));
    yield;
  }
  askOfSharedAddresses(groups);
  const groupOf = new Map(
    groups.flatMap((group) => group.entries.map(({ id }) => [id, group] as const)),
  );
  for (const [id, target] of corrections) {
    const group = id === target ? { entries: [] } : groupOf.get(target);
    if (group) groupOf.set(id, Object.assign(group, { isUnclear: false }));
  }
  const isMoved = ({ id }: Entry): number => Number((corrections.get(id) ?? id) !== id);
  const students = [];
  for (const [group, own] of grouped(entries, ({ id }) => groupOf.get(id) as Group)) {
    const works = worksOf(own);
    const name = nameOf(own.toSorted((a, b) => isMoved(a) - isMoved(b))) || '?';
    students.push({ name, entries: own, works, isUnclear: works.length > 0 && group.isUnclear });
    yield;
  }
  for (const namesakes of grouped(students, ({ name }) => name).values()) {
    if (namesakes.length > 1) addTags(namesakes);
  }
  return students;
}

/** Two names at one address may be one student's. */
function askOfSharedAddresses(groups: readonly Group[]): void {
  for (const [email, sharers] of grouped(groups, emailOf)) {
    if (!email || sharers.length < 2 || sharers.length > MOST_NAMES_AT_ADDRESS) continue;
    for (const group of sharers) group.isUnclear ||= !signsOf(group.entries).includes('lms');
  }
}

/** Each gets what only it has, or else its number. */
function addTags(namesakes: readonly { name: string; entries: readonly Entry[] }[]): void {
  const tags = namesakes.map((one) => emailOf(one) ?? one.entries[0].tag);
  const holders = grouped(tags, (tag) => tag);
  for (const [at, one] of namesakes.entries()) {
    const tag = (holders.get(tags[at])?.length === 1 && tags[at]) || at + 1;
    if (tag !== one.name) one.name += ` (${tag})`;
  }
}

function emailOf({ entries }: Pick<Group, 'entries'>): string | undefined {
  return entries.find(({ email }) => email)?.email;
}

function byName(people: Iterable<Entry[]>): Iterable<Entry[][]> {
  const firsts = new Map<string, Entry[]>();
  const firstNamesake = (own: Entry[]): Entry[] => {
    const forms = formsOf(nameOf(own));
    const first = forms.map((form) => firsts.get(form)).find(Boolean) ?? own;
    for (const form of forms) firsts.set(form, first);
    return first;
  };
  return grouped(people, firstNamesake).values();
}

function toldApart(namesakes: readonly Entry[][]): Group[] {
  const works = namesakes.map(worksOf);
  const haveWorkInCommon = distinct(works.flat()).length < works.flat().length;
  const holders = grouped(namesakes.flatMap(signsOf), (sign) => sign);
  const shared = [...holders.keys()].filter(
    (sign) => holders.get(sign)?.[1] && !(haveWorkInCommon && WEAK.includes(sign)),
  );
  const stray = namesakes.find((own) => signsOf(own).includes('stray'));
  if (stray && shared.length === 0 && works.filter(([work]) => work).length > 1)
    return [
      ...toldApart(namesakes.filter((own) => own !== stray)),
      { entries: stray, isUnclear: true },
    ];
  const name = nameOf(namesakes[0]);
  if (shared.length === 0)
    return [{ entries: namesakes.flat(), isUnclear: !name || isGeneric(name) }];
  const sure = SURE.find((sign) => shared.includes(sign)) ?? 'lms';
  return namesakes.map((entries) => ({ entries, isUnclear: !signsOf(entries).includes(sure) }));
}

function signsOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap(({ knownBy }) => knownBy))];
}

function worksOf(entries: readonly Entry[]): Work[] {
  return distinct(entries.flatMap(({ works }) => works));
}

/** A sheet's is the best, since a file's may have lost letters or gained a group's name. */
function nameOf(entries: readonly Entry[]): string {
  const named = entries.filter(({ name }) => name);
  return (named.find(({ row }) => row) ?? named[0])?.name.normalize() ?? '';
}
