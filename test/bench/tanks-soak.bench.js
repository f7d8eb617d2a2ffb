// Long runs: the invariants for a million ticks, and memory through half an hour of play.
import { bots } from '../../games/tanks/bots/index.ts';
import { rules } from '../../games/tanks/rules.ts';
import { playChecked, randomScene, wildPlayer } from '../games/tanks/invariants.js';
import { Scene } from '../games/tanks/scene.js';

const MINUTE = 3600;

/** Plays on the rules alone, so that no record grows, and gives the heap every five minutes. */
function heapThroughHalfAnHour(given) {
  const { state } = new Scene({ ...given, enemies: 100_000, lives: 99 }, 'memory');
  const bot = bots.create('expert', 'memory');
  const kilobytes = [];
  while (state.tick < 30 * MINUTE) {
    if (state.outcome) throw new Error(`The game ended early: ${state.outcome.reason}.`);
    rules.play(state, bot(rules.view(state, 0)));
    if (state.tick % (5 * MINUTE)) continue;
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    kilobytes.push(Math.round((heapUsed + arrayBuffers) / 1024));
  }
  return kilobytes.join(', ');
}

let [ticks, games] = [0, 0];
for (; ticks < 1_000_000; games++)
  ticks += playChecked(randomScene(games), wildPlayer(games), 5000);
console.log(`No invariant broken in ${ticks} ticks of ${games} games.`);

const map = ['E.....E', '.##.##.', '.#%_~#.', '...@...', '.#.....', '...1...'];
console.log(`Heap every five minutes, kB, open field: ${heapThroughHalfAnHour({})}`);
console.log(`Heap every five minutes, kB, maze:       ${heapThroughHalfAnHour({ map })}`);
