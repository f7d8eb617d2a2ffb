/** What can be done with a past game, from the page that is open. */
import { attempt } from '../../../games/core/errors.js';
import { parseRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { datedGame, dateOf, localDate, readSetup } from '../../model/setup.js';
import { keyOf, recordOf, type PastGame } from './past-game.js';
import type { Recorder } from './recorder.js';
import type { Context } from './texts.js';

/** Not while it can go on, since a replay shows what the game hides. */
export function recordToWatch({ result, unfinished }: PastGame): string | undefined {
  return result ? result.record : unfinished?.isClosed ? unfinished.record : undefined;
}

/** A graded attempt stays on its page, and a page that locks its rules takes no other's game. */
export function canContinue<G extends GameTypes>(
  { game }: Context<G>,
  { shelf }: Recorder<G>,
  { unfinished, page, isGraded }: PastGame,
): boolean {
  const { hints, demo } = game.page.settings;
  if (!unfinished || unfinished.isClosed || game.hasRemote || demo) return false;
  return page === shelf.key || (hints && !isGraded);
}

export async function continueGame<G extends GameTypes>(
  { game }: Context<G>,
  { archive, shelf }: Recorder<G>,
  listed: PastGame,
): Promise<boolean> {
  // Another tab may have played on since the list was made.
  const [{ setup: stored, unfinished, isGraded } = {} as Partial<PastGame>] = await archive.games(
    ...keyOf(listed),
  );
  if (!unfinished || game.hasRemote) return false;
  const setup = attempt([], () => readSetup(game.definition, stored));
  const saved = attempt([], () => shelf.open({ ...unfinished, id: listed.id }));
  // A replay says what is wrong with a record.
  if (!setup || !saved) game.watch(unfinished.record);
  else if (isGraded) game.switchTo(setup);
  else game.takeUp(setup, saved);
  return true;
}

/** The date of its challenge, if it is one. */
export function dayOf<G extends GameTypes>(
  { game }: Context<G>,
  past: PastGame,
): string | undefined {
  if (!past.setup || !datedGame(game.definition, past.setup)) return undefined;
  return attempt([], () => dateOf(parseRecord(recordOf(past)).seed));
}

/** An attempt that counts is given up by New game, which says what that costs. */
export function canDelete<G extends GameTypes>(context: Context<G>, past: PastGame): boolean {
  const { unfinished, isGraded, isPractice } = past;
  if (!unfinished || unfinished.isClosed) return true;
  return !isGraded && (!!isPractice || dayOf(context, past) !== localDate());
}

export function deleteGame<G extends GameTypes>(
  { archive, shelf }: Recorder<G>,
  past: PastGame,
): Promise<void> {
  shelf.release(past.id);
  return archive.delete(past);
}
