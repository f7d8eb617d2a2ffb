/** Whose a file is, as far as its path says. */
import { grouped } from '../grouped.js';

export interface Owner {
  readonly name: string;
  /** The same for all the files of that student. */
  readonly key: string;
  readonly isFromLms?: boolean;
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
/** What a file or folder is called when nobody has named it after a student. */
const GENERIC =
  /^(my[ _-]?)?(bot|main|index|script|code|solution|(home)?work|submission|src|([a-z]+-[a-z]+-)?record)([\W\d_]|v\d|old|new|final|copy)*$/i;
const ENDING = /\.(\w{1,4}|pages|ipynb)$/i;

export function lmsOwner(path: string): Owner | undefined {
  const moodle = MOODLE.exec(path);
  if (moodle) return { name: moodle[1], key: moodleKey(moodle[2]), isFromLms: true };
  const [, name, number] = CANVAS.exec(path) ?? [];
  if (!name || isGeneric(name)) return undefined;
  return {
    name: name === 'anon' ? `anon ${number}` : name,
    key: `canvas ${name} ${number}`,
    isFromLms: true,
  };
}

export function moodleKey(number: string): string {
  return `moodle ${number}`;
}

export function isGeneric(name: string): boolean {
  return GENERIC.test(name.replace(ENDING, '').replace(/[^\p{ASCII}]/gu, 'x'));
}

/** A file that no LMS has named, and that is in no student's folder, is named after itself. */
export function ownersOf(places: readonly Place[]): Owner[] {
  const folders = studentsFolders(places.filter(({ path }) => !lmsOwner(path)));
  return places.map((place) => {
    const owner = lmsOwner(place.path);
    if (owner) return owner;
    const depth = foldersOf(place).findIndex((folder) => folders.has(folder));
    const steps = place.path.split('/').slice(0, depth < 0 ? undefined : depth + 1);
    const name = `${steps.at(-1)}`.replace(ENDING, '');
    // `ann.js` and `ann.pdf` are one student's, but `bot.js` and `bot.py` need not be.
    return { name, key: `${place.copy}:${isGeneric(name) ? steps : steps.with(-1, name)}` };
  });
}

/**
 * A folder or zip is one student's if it holds one piece of work, or versions of one, and stands
 * among others like it. Alone, it is if its one piece of work has no name of its own.
 */
function studentsFolders(places: readonly Place[]): Set<string> {
  const inside = places.flatMap((place) => foldersOf(place).map((folder) => ({ folder, place })));
  const candidates = [...grouped(inside, ({ folder }) => folder)].flatMap(([folder, files]) => {
    const all = files.map(({ place }) => place);
    const works = all.filter(({ isWork }) => isWork);
    const isNameless = ({ path }: Place): boolean =>
      path.split('/').slice(folder.split('/').length).every(isGeneric);
    const isVersion = (work: Place): boolean =>
      isGeneric(`${work.path.split('/').at(-1)}`) &&
      `${foldersOf(work)}` === `${foldersOf(works[0])}`;
    const isNamer = works.length <= 1 && (works[0] ? works : all).some(isNameless);
    return works.length <= 1 || works.every(isVersion) ? [{ folder, isNamer }] : [];
  });
  const byParent = grouped(candidates, ({ folder }) => folder.replace(/\/?[^/]*$/, ''));
  const chosen = [...byParent.values()].flatMap((siblings) =>
    siblings.filter(({ isNamer }) => isNamer || siblings.length > 1),
  );
  return new Set(chosen.map(({ folder }) => folder));
}

function foldersOf({ path, copy }: Place): string[] {
  const steps = path.split('/').slice(0, -1);
  return steps.map((_, depth) => `${copy}:${steps.slice(0, depth + 1).join('/')}`);
}
