/** From what is dropped to a list of files, with folders and zips opened, and the limits checked first. */
import { asRefusal, LIMITS, Refusal } from '../refusal.js';
import { unpacker } from '../unpack/unpacker.js';
import type { Listed } from '../unpack/zip.js';

/** Of any other file, only the name is used. */
export const READABLE = /\.([mc]?js|py|txt|md|csv|tsv|html?|xlsx)$/i;
const ZIP = /\.zip$/i;
const SYSTEM_FILE =
  /(^|\/)(\.[^/.]|~\$|(__MACOSX|__pycache__|node_modules|venv)\/|Thumbs\.db|desktop\.ini)/;
const DEEPEST_ZIP = 4;
/** So that zips of empty files reach the limit too. */
const LEAST_BYTES = 5000;

export function listed(file: File, path = file.webkitRelativePath || file.name): Listed {
  return { path, size: file.size, modified: file.lastModified, open: async () => file };
}

/** It must be called during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<Listed[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [listed(file)] : [];
    return withinLimit(filesUnder(entry)).catch((error) => [refused(entry.name, error)]);
  });
  return (await Promise.all(lists)).flat();
}

/** A zip that cannot be used stays one file, which is refused, so that it spoils no other's work. */
export async function unzipped(
  file: Listed,
  budget = { bytes: LIMITS.zipMb * 1e6 },
  depth = 1,
): Promise<Listed[]> {
  if (SYSTEM_FILE.test(file.path)) return [];
  if (!ZIP.test(file.path)) return [file];
  const spend = (bytes: number): void => {
    if (bytes > budget.bytes || depth > DEEPEST_ZIP) throw new Refusal('largeZip');
    budget.bytes -= bytes;
  };
  const costOf = ({ path, size }: Listed): number =>
    Math.max(LEAST_BYTES, READABLE.test(path) ? size : 0);
  try {
    if (depth > 1) spend(file.size);
    const inner = (await withinLimit((await unpacker()).filesInZip(await file.open())))
      .filter(({ path }) => !SYSTEM_FILE.test(path))
      .map((each) => ({ ...each, path: `${file.path}/${each.path}` }));
    spend(inner.reduce((sum, each) => sum + costOf(each), 0));
    const files: Listed[] = [];
    // The largest zip comes last, and is the one to be refused.
    for (const each of inner.sort((a, b) => a.size - b.size))
      files.push(...(await unzipped(each, budget, depth + 1)));
    return files.length > 0 ? files : [refused(file.path, new Refusal('empty'))];
  } catch (error) {
    return [refused(file.path, error)];
  }
}

function refused(path: string, error: unknown): Listed {
  return { path, size: 0, modified: NaN, open: () => Promise.reject(asRefusal(error)) };
}

async function withinLimit(files: AsyncIterable<Listed>): Promise<Listed[]> {
  const all: Listed[] = [];
  for await (const file of files) if (all.push(file) > LIMITS.files) throw new Refusal('manyFiles');
  return all;
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<Listed> {
  const path = entry.fullPath.slice(1);
  if (SYSTEM_FILE.test(`${path}/`)) return;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return yield listed(await new Promise((...settle) => file.file(...settle)), path);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = (): Promise<FileSystemEntry[]> =>
    new Promise((...settle) => reader.readEntries(...settle));
  for (let children; (children = await more()).length > 0;)
    for (const child of children) yield* filesUnder(child);
}
