/** Each file of a student's, and each row of a sheet, with all that says whose it is. */
import { grouped } from '../grouped.js';
import type { Refusal } from '../refusal.js';
import type { Sheet, StudentRow } from '../sheets/sheet.js';
import { participantIn } from '../sheets/worksheet.js';
import { folded, isGeneric } from './names.js';
import { inMoodle, ownersOf, type Owner, type Place } from './owners.js';
import { isSheet, type Upload } from './upload.js';
import { isRecord, labelledName, mayBeBot, type Work } from './work.js';

export interface Entry extends Identity {
  /** Stays the same while other files come and go. */
  readonly id: object;
  readonly path: string;
  /** From 1, in a sheet. */
  readonly row?: number;
  readonly works: readonly Work[];
  readonly refusal?: Refusal | undefined;
  readonly email?: string | undefined;
}

interface Identity {
  /** It may be empty. */
  readonly name: string;
  /** Shown after the name, if another student has that too. */
  readonly tag?: string;
  /** Entries with one key are one student's. */
  readonly key: string;
  /** What it is known by. Two keys of one name that have such a thing in common may be two people. */
  readonly knownBy: readonly string[];
}

/** What one dropped file or folder held. */
export type Drop = readonly Upload[];

const LONGEST_TAG = 20;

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

export function nameOfDrop([{ file }]: Drop): string {
  return file.path.split('/')[0];
}

function rowEntry({ name: path, rows, worksheet }: Sheet, student: StudentRow): Entry {
  const { index, name, email, details, works } = student;
  const entry = {
    id: student,
    path,
    row: index + 1,
    works,
    email,
    name: name || labelledName(works),
  };
  const number = worksheet && participantIn(rows[index][worksheet.id]);
  if (number) return { ...entry, ...identityOf(inMoodle(entry.name, number)) };
  const own = folded(entry.name);
  if (email)
    return { ...entry, name: entry.name || email, key: `${own} ${email}`, knownBy: ['email'] };
  if (!name && own) return { ...entry, key: own, knownBy: [] };
  const key = [withoutNumber(path), own || `#${index}`, folded(details)].join('\n');
  // The sheets of two classes may each have an Ann.
  const knownBy = [`row in ${withoutNumber(path)}`, ...(path && works[0] ? ['sheet'] : [])];
  return { ...entry, key, knownBy, tag: details && details.length < LONGEST_TAG ? details : path };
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
        return {
          id,
          path: file.path,
          works: own,
          refusal,
          ...identityOf(owner, signed, file.path),
        };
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

/** `signed` is the name in the hand-in. In a file that is called after someone else, it is a stray. */
function identityOf({ name, key, kind, number }: Owner, signed = '', path = ''): Identity {
  const folder = withoutNumber(path).split('/').slice(0, -1).join('/');
  if (kind === 'lms' || !signed) return { name, key, knownBy: [kind], tag: number ?? folder };
  const [ofFile, own] = [folded(name), folded(signed)];
  const agree = ofFile.includes(own) || own.includes(ofFile) || isGeneric(name);
  if (kind === 'folder' || !agree)
    return { name: signed, key: `${own} ${key}`, knownBy: [agree ? kind : 'stray'], tag: name };
  return { name: signed, key: own + folder, knownBy: folder ? ['class folder'] : [], tag: folder };
}

/** A browser numbers a second download of the same sheet or zip. */
function withoutNumber(path: string): string {
  return path.replace(/ ?\(\d+\)(?=\.\w+(\/|$))/, '');
}
