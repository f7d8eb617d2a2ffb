// Plays an element through `play`, which counts as the player's own moves, unlike a `bot`.
import { lines, replay, tanks } from '../../dist/modules/games/index.js';
import { recordOf } from '../../test/support/fixtures.js';

const MOST_RUNS = 5;

/** Until the game ends or `isDone(view)`. Gives the record. */
export async function playBy(game, bot, isDone = () => false) {
  for (;;) {
    const [view, outcome] = await game.evaluate((element) => [element.view, element.outcome]);
    if (outcome || isDone(view)) return recordOf(game);
    const { ok, reason } = await game.evaluate((element, move) => element.play(move), bot(view));
    if (!ok) throw new Error(`A move was refused: ${reason}.`);
  }
}

export const solvePuzzle = (game) =>
  playBy(game, ({ rules, board }) => lines.solve({ ...rules, board }).moves[0]);

/** Leaves a campaign paused at the start of its second stage. Gives the record. */
export async function clearFirstStage(game) {
  const bot = tanks.bot('expert');
  // Each run has a seed of its own, and the bot loses some.
  for (let run = 0; run < MOST_RUNS; run++) {
    // Its thousands of moves are found here, and sent all at once.
    const match = replay(await game.evaluate((element) => (element.pause(), element.record)));
    const moves = [];
    while (!match.outcome && match.view().stage === 1) {
      moves.push(bot(match.view()));
      match.play(moves.at(-1));
    }
    await game.evaluate((element, all) => all.forEach((move) => element.play(move)), moves);
    if (!match.outcome) return recordOf(game);
    await game.evaluate((element) => element.newGame());
  }
  throw new Error('The expert has lost every run in its first stage.');
}
