/** Lists the files in a zip, and in the zips in that, with the limits checked before any is unpacked. */
import { asRefusal, LIMITS, Refusal } from '../refusal.js';
import { unpacker } from '../unpack/unpacker.js';
import type { Listed } from '../unpack/zip.js';

/** Of any other file, only the name is used. */
export const READABLE = /\.([mc]?js|py|txt|md|csv|tsv|html?|xlsx)$/i;
const ZIP = /\.zip$/i;
export const SYSTEM_FILE =
  /(^|\/)(\.[^/.]|~\$|(__MACOSX|__pycache__|node_modules|venv)\/|Thumbs\.db|desktop\.ini)/;
const DEEPEST_ZIP = 4;
/** So that zips of empty files reach the limit too. */
const LEAST_BYTES = 5000;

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

export function refused(path: string, error: unknown): Listed {
  return { path, size: 0, modified: NaN, open: () => Promise.reject(asRefusal(error)) };
}

export async function withinLimit(files: AsyncIterable<Listed>): Promise<Listed[]> {
  const all: Listed[] = [];
  for await (const file of files) if (all.push(file) > LIMITS.files) throw new Refusal('manyFiles');
  return all;
}
