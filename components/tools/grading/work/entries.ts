/** Each file of a student's, and each row of a sheet, with all that says whose it is. */
import { grouped } from '../grouped.js';
import type { Refusal } from '../refusal.js';
import type { Sheet, StudentRow } from '../sheets/sheet.js';
import { participantIn } from '../sheets/worksheet.js';
import { isGeneric, moodleKey, ownersOf, type Owner, type Place } from './owners.js';
import { isSheet, type Upload } from './upload.js';
import { isRecord, labelledName, mayBeBot, type Work } from './work.js';

export interface Entry {
  /** Stays the same while other files come and go. */
  readonly id: object;
  readonly path: string;
  /** From 1, in a sheet. */
  readonly row?: number;
  readonly works: readonly Work[];
  readonly refusal?: Refusal | undefined;
  /** It may be empty. */
  readonly name: string;
  /** Entries with one key are one student's. */
  readonly key: string;
  /** What it is known by. Two keys of one name that have such a thing in common may be two people. */
  readonly knownBy: readonly string[];
}

/** What one dropped file or folder held. */
export type Drop = readonly Upload[];

export function* entriesOf(drops: readonly Drop[]): Generator<void, Entry[]> {
  const ofFiles = fileEntries(drops);
  const entries: Entry[] = [];
  for (const upload of drops.flat()) {
    for (const entry of ofFiles.get(upload) ?? []) entries.push(entry);
    for (const sheet of upload.sheets) {
      for (const row of sheet.students) {
        entries.push(rowEntry(sheet, row));
        yield;
      }
    }
  }
  return entries;
}

/** A name as people type it, without case, spaces and punctuation. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

export function nameOfDrop([{ file }]: Drop): string {
  return file.path.split('/')[0];
}

function rowEntry({ name: path, rows, worksheet }: Sheet, student: StudentRow): Entry {
  const { index, name, email, details, works } = student;
  const entry = { id: student, path, row: index + 1, works, name: name || labelledName(works) };
  const number = worksheet && participantIn(rows[index][worksheet.id]);
  if (number) return { ...entry, key: moodleKey(number), knownBy: ['lms'] };
  if (email)
    return {
      ...entry,
      name: entry.name || email,
      key: `${folded(entry.name)} ${email}`,
      knownBy: ['email'],
    };
  if (!name && entry.name) return { ...entry, key: folded(entry.name), knownBy: [] };
  // A browser numbers a second download of the same sheet.
  const sheet = path.replace(/ ?\(\d+\)(?=\.\w+(\/|$))/, '');
  const key = [sheet, folded(name) || `#${index}`, folded(details)].join('\n');
  // The sheets of two classes may each have an Ann.
  return { ...entry, key, knownBy: [`row in ${sheet}`, ...(path && works[0] ? ['sheet'] : [])] };
}

function fileEntries(drops: readonly Drop[]): Map<Upload, Entry[]> {
  const files = studentsFiles(drops);
  const owners = ownersOf(files);
  const byOwner = grouped(files.keys(), (at) => owners[at].key);
  return new Map(
    files.map(({ upload }, at) => {
      const { file, works, refusal } = upload;
      const owner = owners[at];
      const beside = byOwner
        .get(owner.key)
        ?.flatMap((other) => (other === at ? [] : files[other].upload.works));
      const entryOf = (id: object, own: Work[]): Entry => {
        const signed = labelledName([...own, ...(beside ?? [])]);
        return { id, path: file.path, works: own, refusal, ...identityOf(owner, signed) };
      };
      // Hand-ins that were pasted together each have their own student.
      return [upload, works[0] ? works.map((work) => entryOf(work, [work])) : [entryOf(file, [])]];
    }),
  );
}

/** A zip or folder that is added again, with a late file, has the others a second time. */
function studentsFiles(drops: readonly Drop[]): (Place & { upload: Upload })[] {
  const same = grouped(drops.flat(), ({ identity }) => identity);
  return [...grouped(drops, nameOfDrop).values()].flatMap((copies) =>
    copies.flatMap((drop, copy) =>
      drop.flatMap((upload) => {
        const { file, identity, works } = upload;
        const isRepeated = file.path.includes('/') && same.get(identity)?.[0] !== upload;
        const isWork = works.some((work) => isRecord(work) || mayBeBot(work));
        return isRepeated || isSheet(upload) ? [] : { upload, path: file.path, copy, isWork };
      }),
    ),
  );
}

/** `signed` is the name in the hand-in. In a file that is called after someone else, it may be a copy. */
function identityOf(
  { name, key, isFromLms }: Owner,
  signed: string,
): Pick<Entry, 'name' | 'key' | 'knownBy'> {
  if (isFromLms || !signed) return { name, key, knownBy: [isFromLms ? 'lms' : 'file'] };
  const [ofFile, own] = [folded(name), folded(signed)];
  const agree = ofFile.includes(own) || own.includes(ofFile) || isGeneric(name);
  return { name: signed, key: agree ? own : `${own} ${key}`, knownBy: ['hand-in'] };
}
