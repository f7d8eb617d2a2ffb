import type { Key } from './texts.js';

export const LIMITS = { files: 1000, zipMb: 50, sheetMb: 20, cells: 500_000, codeKb: 500 };

/** Input that cannot be used. Its text has slots for the limits, and for a `detail`. */
export class Refusal extends Error {
  declare message: Key;
  readonly detail: string;

  constructor(key: Key, detail = '') {
    super(key);
    this.detail = detail;
  }
}

/** Whatever else goes wrong in reading a file, the file is damaged. */
export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('damagedFile');
}
