/** All that the teacher has dropped or pasted, and said of it. Changes are made in the order given. */
import { grouped } from '../grouped.js';
import { LIMITS } from '../refusal.js';
import { decode } from '../sheets/encodings.js';
import type { Answers, Sheet } from '../sheets/sheet.js';
import type { Listed } from '../unpack/zip.js';
import { nameOfDrop, type Drop, type Entry } from './entries.js';
import { listed } from './files.js';
import { ENDING, lmsOwner } from './owners.js';
import type { Corrections } from './roster.js';
import { pasted, readUpload } from './upload.js';
import { unzipped } from './zips.js';

const MANIFEST = /imsmanifest\.xml$/;
const { compare } = new Intl.Collator('en', { numeric: true });

export class Pile {
  drops: readonly Drop[] = [];
  corrections: Corrections = new Map();
  /** In the box. */
  text = '';
  /** The names of what was last dropped, and was here already. */
  repeated: readonly string[] = [];
  readonly #onChange: () => void;
  readonly #takeTask: (page: string) => boolean;
  #queue = Promise.resolve();
  #waiting = 0;

  /** `takeTask` is offered each page that may be the assignment, and gives whether it is. */
  constructor(onChange: () => void, takeTask: (page: string) => boolean) {
    this.#onChange = onChange;
    this.#takeTask = takeTask;
  }

  get isReading(): boolean {
    return this.#waiting > 0;
  }

  /** Whether a file waits for an answer, without which students would be missing. */
  get hasQuestion(): boolean {
    return this.drops
      .flat()
      .some(({ encodings, sheets, answers }) =>
        sheets[0]
          ? !answers.namesStand && sheets.some(({ isAmbiguous }) => isAmbiguous)
          : encodings,
      );
  }

  get sheets(): Sheet[] {
    return this.drops.flat().flatMap(({ sheets }) => sheets);
  }

  add(given: Listed[] | Promise<Listed[]>): void {
    this.#inTurn(async () => {
      const known = new Set(this.drops.flat().map(({ identity }) => identity));
      const repeated = [];
      // A folder is one drop, and so is each loose file, be it a namesake of another.
      const drops = grouped(
        (await given).toSorted(byPath),
        (file) => /^[^/]*\//.exec(file.path)?.[0] ?? file,
      );
      for (const own of drops.values()) {
        const files = (await Promise.all(own.map((file) => unzipped(file)))).flat();
        const drop = [];
        for (const file of await this.#withoutTask(files.sort(byPath)))
          drop.push(await readUpload(file));
        if (drop.some(({ identity }) => !known.has(identity))) this.drops = [...this.drops, drop];
        else if (drop.length > 0) repeated.push(nameOfDrop(drop));
      }
      this.repeated = repeated;
    });
  }

  /** For a file button. */
  readonly addChosen = (files: File[]): void => this.add(files.map((file) => listed(file)));

  type(text: string): void {
    this.text = text;
    this.#inTurn(async () => {
      if (text !== this.text) return;
      const answers = this.drops.find((drop) => !nameOfDrop(drop))?.[0].answers;
      const typed = text.trim() ? [[await readUpload(pasted(text), answers)]] : [];
      this.drops = [...this.drops.filter(nameOfDrop), ...typed];
    });
  }

  answer(file: Listed, answers: Answers): void {
    this.#inTurn(async () => {
      const old = this.drops.flat().find((upload) => upload.file === file);
      const read = await readUpload(file, { ...old?.answers, ...answers });
      this.drops = this.drops.map((drop) => drop.map((upload) => (upload === old ? read : upload)));
    });
  }

  remove(drops: readonly Drop[]): void {
    this.#inTurn(async () => {
      this.drops = this.drops.filter(([{ file }]) => !drops.some((drop) => drop[0].file === file));
      this.repeated = [];
    });
  }

  clear(): void {
    this.type('');
    this.remove(this.drops);
  }

  move({ id }: Entry, target: Entry): void {
    this.corrections = new Map([
      ...[...this.corrections].filter(([moved]) => moved !== id),
      [id, target.id],
    ]);
    this.#onChange();
  }

  /** Only a page that is dropped by itself, or a SCORM package, may be the task. No student's may. */
  async #withoutTask(files: Listed[]): Promise<Listed[]> {
    const manifest = files.find(({ path }) => MANIFEST.test(path) && !lmsOwner(path))?.path;
    const folder = manifest?.replace(MANIFEST, '');
    const page = files.find(({ path }) =>
      manifest ? path === `${folder}index.html` : /^[^/]+\.html?$/i.test(path),
    );
    if (!page || lmsOwner(page.path) || page.size > LIMITS.sheetMb * 1e6) return files;
    const isTask = this.#takeTask(
      await page
        .open()
        .then(decode)
        .catch(() => ''),
    );
    return isTask ? files.filter(({ path }) => path !== page.path && path !== manifest) : files;
  }

  #inTurn(change: () => Promise<void>): void {
    this.#waiting++;
    this.#onChange();
    this.#queue = this.#queue
      .then(change)
      .catch(reportError)
      .finally(() => {
        this.#waiting--;
        this.#onChange();
      });
  }
}

/** Without its ending, `bot` comes before `bot (1)`, as it was saved. */
function byPath(one: Listed, other: Listed): number {
  return compare(one.path.replace(ENDING, ''), other.path.replace(ENDING, ''));
}
