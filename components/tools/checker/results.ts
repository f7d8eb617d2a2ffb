/** All the slow work on a sheet. None of it depends on the assignment. */
import { GameError } from '../../../games/core/errors.js';
import { check, type Game } from './check.js';
import { findCopies, type Sequence } from './copies.js';
import type { Sheet, Student } from './sheet.js';

export interface Results {
  readonly sheet: Sheet;
  /** By record. */
  readonly games: ReadonlyMap<string, Game | GameError>;
  readonly sequences: ReadonlyMap<Game, Sequence>;
}

export function* checkSheet(
  sheet: Sheet,
  onProgress?: (done: number, count: number) => void,
): Generator<void, Results> {
  const games = new Map<string, Game | GameError>();
  const handedIn: [Student, Game][] = [];
  for (const [done, student] of sheet.students.entries()) {
    onProgress?.(done, sheet.students.length);
    for (const record of student.records) {
      const game = games.get(record) ?? (yield* check(record));
      games.set(record, game);
      if (!(game instanceof GameError)) handedIn.push([student, game]);
      yield;
    }
  }
  return { sheet, games, sequences: yield* findCopies(handedIn) };
}
