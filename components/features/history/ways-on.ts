/** What can be done with a past game, from the page that is open. */
import { attempt } from '../../../games/core/errors.js';
import { parseRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { releaseGames } from '../../element/game-slots.js';
import { datedGame, readSetup } from '../../model/setup.js';
import type { History } from './history.js';
import { keyOf, type PastGame } from './past-game.js';
import type { Context } from './texts.js';

/** Not while it can go on, since a replay shows what the game hides. */
export function recordToWatch({ result, unfinished }: PastGame): string | undefined {
  return result ? result.record : unfinished?.isClosed ? unfinished.record : undefined;
}

/** A graded attempt stays on its page, and a page that locks its rules takes no other's game. */
export function canContinue<G extends GameTypes>(
  { game }: Context<G>,
  { recorder }: History<G>,
  { unfinished, page, isGraded }: PastGame,
): boolean {
  const { hints, demo } = game.page.settings;
  if (!unfinished || unfinished.isClosed || game.hasRemote || demo) return false;
  return page === recorder.shelf.key || (hints && !isGraded);
}

export async function continueGame<G extends GameTypes>(
  { game }: Context<G>,
  { archive, recorder }: History<G>,
  listed: PastGame,
): Promise<boolean> {
  // Another tab may have played on since the list was made.
  const [{ id, setup: stored, unfinished, isGraded } = {} as Partial<PastGame>] =
    await archive.games(...keyOf(listed));
  if (!unfinished || game.hasRemote) return false;
  const setup = attempt([], () => readSetup(game.definition, stored));
  const saved = attempt([], () => recorder.shelf.open({ ...unfinished, id }));
  // A replay says what is wrong with a record.
  if (!setup || !saved) game.watch(unfinished.record);
  else if (isGraded) game.switchTo(setup);
  else game.takeUp(setup, saved);
  return true;
}

/** Today's challenge is given up by New game, which says what that costs. */
export function canDelete<G extends GameTypes>(
  { game }: Context<G>,
  { setup, unfinished }: PastGame,
): boolean {
  const today = setup && datedGame(game.definition, setup)?.seed;
  return !today || !unfinished || attempt([], () => parseRecord(unfinished.record).seed) !== today;
}

export function deleteGame<G extends GameTypes>(
  { store }: Context<G>,
  { archive }: History<G>,
  past: PastGame,
): Promise<void> {
  releaseGames(store, [past.id]);
  return archive.delete(past);
}
