/** Reads what a teacher drops: students' files, or the zip in which Moodle or Canvas packs them. */
import { unzipSync } from 'fflate';
import { readLabel } from '../../features/assignment/index.js';
import { withoutLabel, type Source } from '../bot-lab/engine/index.js';
import type { CodeLanguage } from '../bot-lab/protocol/index.js';

export const LIMITS = { files: 1000, megabytes: 50, kilobytes: 500 };

export interface Submission {
  name: string;
  /** Its path in the zip, or its own name. */
  path: string;
  /** Or why the file is not run. */
  source: Source | 'notCode' | 'largeCode';
}

/** Its message is the key of a text. */
export class Refusal extends Error {
  declare message: 'manyFiles' | 'largeZip' | 'badFile' | 'noBots';
}

const LANGUAGES: [RegExp, CodeLanguage][] = [
  [/\.m?js$/i, 'javascript'],
  [/\.py$/i, 'python'],
];
/** `Ada Byron_123_assignsubmission_file/bot.py`, or with `_` in place of the folder. */
const MOODLE = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_/;
/** `byronada_LATE_123_456_bot.py`: the student's number, then the file's. */
const CANVAS = /(?:^|\/)([^/_]+)_(?:late_)?(\d+)_\d{3,}_[^/]+$/i;
const SYSTEM_FILE = /(?:^|\/)(?:\.[^/.]|__MACOSX\/)|\/$/;

/** Rejects with a `Refusal`. */
export async function readSubmissions(file: File): Promise<Submission[]> {
  if (file.size > LIMITS.megabytes * 1e6) throw new Refusal('largeZip');
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return /\.zip$/i.test(file.name) ? readZip(bytes) : [submissionOf(file.name, bytes)];
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('badFile');
  }
}

/** Each once, in an order and under distinct names that do not depend on how they were added. */
export function roster(submissions: Submission[]): Submission[] {
  const byIdentity = new Map(submissions.map((one) => [JSON.stringify(one), one]));
  const sorted = [...byIdentity].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one);
  return sorted
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map((one) => {
      const namesakes = sorted.filter(({ name }) => name === one.name);
      return namesakes.length > 1
        ? { ...one, name: `${one.name} (${namesakes.indexOf(one) + 1})` }
        : one;
    });
}

function readZip(zip: Uint8Array): Submission[] {
  const paths = listZip(zip);
  const unpacked = unzipSync(zip, {
    filter: ({ name, size, originalSize }) =>
      !!languageOf(name) && Math.max(size, originalSize) <= LIMITS.kilobytes * 1e3,
  });
  const bots = paths.filter(languageOf);
  const students = new Set([undefined, ...bots.map((path) => ownerOf(path)?.id)]);
  // A student who handed in only something else is listed too, or they would seem to be missing.
  const strays = paths.filter((path) => {
    const id = ownerOf(path)?.id;
    return !students.has(id) && students.add(id);
  });
  if (bots.length === 0) throw new Refusal('noBots');
  return [...bots, ...strays].map((path) => submissionOf(path, unpacked[path]));
}

/** Checks the limits on the zip's own list of files, before any is unpacked. */
function listZip(zip: Uint8Array): string[] {
  const paths: string[] = [];
  let bytes = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (paths.push(name) > LIMITS.files) throw new Refusal('manyFiles');
      if ((bytes += originalSize) > LIMITS.megabytes * 1e6) throw new Refusal('largeZip');
      return false;
    },
  });
  return paths.filter((path) => !SYSTEM_FILE.test(path));
}

function submissionOf(path: string, bytes: Uint8Array | undefined): Submission {
  const name = ownerOf(path)?.name ?? path.replace(/\.\w+$/, '');
  const language = languageOf(path);
  if (!language) return { name, path, source: 'notCode' };
  if (!bytes || bytes.length > LIMITS.kilobytes * 1e3) return { name, path, source: 'largeCode' };
  const text = new TextDecoder().decode(bytes);
  const student = ownerOf(path) ? name : readLabel(text)?.student || name;
  return { name: student, path, source: { code: withoutLabel(text), language } };
}

function languageOf(path: string): CodeLanguage | undefined {
  return LANGUAGES.find(([ending]) => ending.test(path))?.[1];
}

function ownerOf(path: string): { name: string; id: string } | undefined {
  const found = MOODLE.exec(path) ?? CANVAS.exec(path);
  return found ? { name: found[1], id: found[2] } : undefined;
}
