/** Each file of a student's, and each row of a sheet, with all that says whose it is. */
import { grouped } from '../grouped.js';
import type { Refusal } from '../refusal.js';
import type { Sheet, StudentRow } from '../sheets/sheet.js';
import { IDENTIFIER } from '../sheets/worksheet.js';
import { lmsOwner, moodleKey, ownersOf } from './owners.js';
import { isSheet, type Upload } from './upload.js';
import { isRecord, labelledName, type Work } from './work.js';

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

const MAY_BE_BOT = /\bbot\b|^\W*\w*\W*=>/m;

export function* entriesOf(drops: readonly Drop[]): Generator<void, Entry[]> {
  const ofFiles = fileEntries(drops);
  const entries: Entry[] = [];
  for (const upload of drops.flat()) {
    for (const entry of ofFiles.get(upload) ?? []) entries.push(entry);
    for (const sheet of upload.sheets) {
      for (const row of sheet.students) yield void entries.push(rowEntry(sheet, row));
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
  const number = worksheet && IDENTIFIER.exec(rows[index][0])?.[1];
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
  // A zip or folder that is added again, with a late file, still has the others.
  const firsts = grouped(drops.flat(), ({ identity }) => identity);
  const isRepeated = (upload: Upload): boolean =>
    upload.file.path.includes('/') && firsts.get(upload.identity)?.[0] !== upload;
  const files = [...grouped(drops, nameOfDrop).values()]
    .flatMap((copies) => copies.flatMap((drop, copy) => drop.map((upload) => ({ upload, copy }))))
    .filter(({ upload }) => !isSheet(upload) && !isRepeated(upload))
    .map(({ upload, copy }) => {
      const { file, works } = upload;
      const isWork = works.some((work) => isRecord(work) || MAY_BE_BOT.test(work.code));
      return { upload, copy, isWork, path: file.path, lms: lmsOwner(file.path) };
    });
  const unowned = files.filter(({ lms }) => !lms);
  const owners = new Map(ownersOf(unowned).map((owner, at) => [unowned[at], owner]));
  const byOwner = grouped(unowned, (file) => owners.get(file)?.key);
  return new Map(
    files.map((file) => {
      const { upload, lms, path } = file;
      const { works, refusal } = upload;
      const owner = {
        name: '',
        key: '',
        ...(lms ?? owners.get(file)),
        knownBy: [lms ? 'lms' : 'file'],
      };
      const beside = (byOwner.get(owner.key) ?? []).flatMap((other) =>
        other === file ? [] : other.upload.works,
      );
      const entryOf = (id: object, own: Work[]): Entry => {
        const name = lms ? '' : labelledName([...own, ...beside]);
        return {
          id,
          path,
          works: own,
          refusal,
          ...(name ? { name, key: folded(name), knownBy: [] } : owner),
        };
      };
      // Hand-ins that were pasted together each have their own student.
      return [
        upload,
        works[0] ? works.map((work) => entryOf(work, [work])) : [entryOf(upload.file, [])],
      ];
    }),
  );
}
