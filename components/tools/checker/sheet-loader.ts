/** The sheet that the teacher gave last, on its way from text or files to results. */
import type { ReactiveControllerHost } from 'lit';
import { BackgroundJob } from '../../platform/index.js';
import { EncodingMenu } from './encodings.js';
import { Refusal } from './refusal.js';
import { checkSheet, type Results } from './results.js';
import { readSheet } from './sheet.js';
import {
  checkSize,
  needsEncoding,
  openFiles,
  tableOfText,
  tablesOfFile,
  type OpenedFile,
  type Table,
} from './tables.js';
import type { Phrase } from './texts.js';

export class SheetLoader {
  /** There is one while a file is not UTF-8, also after a choice, which may have been wrong. */
  encodingMenu: EncodingMenu | undefined;
  /** From 0 to 1, while there is work to do. */
  progress: number | undefined;
  files: readonly OpenedFile[] = [];
  /** `undefined` until a sheet with rows has been read. */
  hasHeading: boolean | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #job: BackgroundJob<Results>;
  #problem: Phrase | undefined;
  #tables: readonly Table[] = [];
  /** Counts the inputs, so that a slow file cannot land on top of a later one. */
  #loads = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#job = new BackgroundJob(host);
  }

  get results(): Results | undefined {
    return this.#job.result;
  }

  /** Why there are no results, or what may be wrong with them. */
  get problem(): Phrase | undefined {
    const hasReadFiles = this.files.length > 0 && this.encodingMenu?.chosen !== '';
    return hasReadFiles && this.results?.sheet.students.length === 0 ? ['empty'] : this.#problem;
  }

  takeText(text: string): void {
    this.#forgetFiles();
    void this.#load(async () => [tableOfText(text.replaceAll('\0', ''))]);
  }

  takeFiles(files: readonly File[]): void {
    this.#forgetFiles();
    void this.#load(async (isLatest) => {
      const opened = await openFiles(files);
      if (!isLatest()) return [];
      const foreign = opened.find(needsEncoding);
      this.files = opened;
      this.encodingMenu = foreign && new EncodingMenu(foreign);
      return this.#tablesOfFiles();
    });
  }

  /** After a choice in the menu of encodings. */
  decodeAgain(): void {
    void this.#load(() => this.#tablesOfFiles());
  }

  setHeading(hasHeading: boolean): void {
    this.hasHeading = hasHeading;
    this.#job.start(this.#check(this.#tables, hasHeading));
    this.#showProgress(0);
  }

  #forgetFiles(): void {
    this.files = [];
    this.encodingMenu = undefined;
  }

  async #tablesOfFiles(): Promise<Table[]> {
    const encoding = this.encodingMenu?.chosen ?? 'utf-8';
    if (!encoding) return [];
    return (await Promise.all(this.files.map((file) => tablesOfFile(file, encoding)))).flat();
  }

  /** The last class's table goes first, so that it can never be taken for this one's. */
  async #load(read: (isLatest: () => boolean) => Promise<Table[]>): Promise<void> {
    const load = ++this.#loads;
    const isLatest = (): boolean => load === this.#loads;
    this.#job.start(undefined);
    this.#problem = this.hasHeading = undefined;
    this.#showProgress(0);
    try {
      const tables = await read(isLatest);
      if (!isLatest()) return;
      checkSize(tables);
      const row = tables.find(({ strayQuoteRow }) => strayQuoteRow)?.strayQuoteRow;
      this.#problem = row ? ['strayQuote', { row }] : undefined;
      this.#tables = tables;
      this.#job.start(this.#check(tables));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isLatest()) return;
      this.#problem = error.phrase;
      this.#showProgress(undefined);
    }
  }

  *#check(tables: readonly Table[], hasHeading?: boolean): Generator<void, Results> {
    const sheet = yield* readSheet(tables, hasHeading);
    if (sheet.rows.length > 0) this.hasHeading = sheet.rows.some(({ kind }) => kind === 'heading');
    const results = yield* checkSheet(sheet, (done, count) => this.#showProgress(done / count));
    this.progress = undefined;
    return results;
  }

  #showProgress(progress: number | undefined): void {
    this.progress = progress;
    this.#host.requestUpdate();
  }
}
