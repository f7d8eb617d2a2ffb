/** Whose a file is, as far as its path says. */
import { grouped } from '../grouped.js';
import { isGeneric } from './names.js';

export interface Owner {
  readonly name: string;
  /** The same for all the files of that student. */
  readonly key: string;
  readonly kind: 'lms' | 'folder' | 'file';
  /** In the LMS. */
  readonly number?: string;
}

export interface Place {
  readonly path: string;
  /** Tells apart two dropped files or folders of one name. */
  readonly copy: number;
  readonly isWork: boolean;
}

/** `Ada Byron_123_assignsubmission_file/bot.py`, or with `_` in place of the folder. */
const MOODLE = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_/;
/** `byronada_LATE_123_456_bot.py`: the student's number, then the file's. */
const CANVAS = /(?:^|\/)([^/\s]+?)_(?:late_)?(\d+)_(?:\d{3,}_[^/]|(?:text|link)\.html$)/i;
export const ENDING = /\.\w{1,5}$/;

export function lmsOwner(path: string): Owner | undefined {
  const moodle = MOODLE.exec(path);
  if (moodle) return inMoodle(moodle[1], moodle[2]);
  const [, name, number] = CANVAS.exec(path) ?? [];
  if (!name || isGeneric(name)) return undefined;
  const key = `${name} ${number}`;
  return { name: name === 'anon' ? key : name, key, kind: 'lms', number };
}

export function inMoodle(name: string, number: string): Owner {
  return { name, key: `moodle ${number}`, kind: 'lms', number };
}

/** A file that no LMS has named, and that is in no student's folder, is named after itself. */
export function ownersOf(places: readonly Place[]): Owner[] {
  const folders = studentsFolders(places.filter(({ path }) => !lmsOwner(path)));
  return places.map((place): Owner => {
    const owner = lmsOwner(place.path);
    if (owner) return owner;
    const depth = foldersOf(place).findIndex((folder) => folders.has(folder));
    const name = `${stepsOf(place).at(depth)}`;
    if (depth >= 0) return { name, key: foldersOf(place)[depth], kind: 'folder' };
    // `ann.js` and `ann.pdf` are one student's, but `bot.js` and `bot.py` need not be.
    const path = isGeneric(name) ? place.path : place.path.replace(ENDING, '');
    return { name, key: `${place.copy}:${path}`, kind: 'file' };
  });
}

/**
 * A folder or zip is one student's if it holds one piece of work, or versions of one, and stands
 * among others like it. Alone, it is if its one piece of work has no name of its own.
 */
function studentsFolders(places: readonly Place[]): Set<string> {
  const inside = places.flatMap((place) => foldersOf(place).map((folder) => ({ folder, place })));
  const candidates = [...grouped(inside, ({ folder }) => folder)].flatMap(([folder, files]) => {
    const below = (place: Place): string[] => stepsOf(place).slice(folder.split('/').length);
    const all = files.map(({ place }) => place);
    const works = all.filter(({ isWork }) => isWork).map(below);
    const isVersion = (steps: string[]): boolean =>
      steps.every((step, at) => isGeneric(step) || (!steps[at + 1] && step === works[0].at(-1)));
    const isNamer =
      works.length <= 1 &&
      (works[0] ? works : all.map(below)).some((steps) => steps.every(isGeneric));
    return works.length <= 1 || works.every(isVersion) ? [{ folder, isNamer }] : [];
  });
  const byParent = grouped(candidates, ({ folder }) => folder.replace(/\/?[^/]*$/, ''));
  const chosen = [...byParent.values()].flatMap((siblings) =>
    siblings.filter(({ isNamer }) => isNamer || siblings.length > 1),
  );
  return new Set(chosen.map(({ folder }) => folder));
}

/** The names of its folders and zips, and then its own. */
function stepsOf({ path }: Place): string[] {
  return path.replace(ENDING, '').split(/(?:\.zip)?\//i);
}

function foldersOf({ path, copy }: Place): string[] {
  const steps = path.split('/').slice(0, -1);
  return steps.map((_, depth) => `${copy}:${steps.slice(0, depth + 1).join('/')}`);
}
