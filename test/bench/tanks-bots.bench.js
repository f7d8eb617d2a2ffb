// How the bots fare in each preset, beside a player who does nothing.
import { LEVELS } from '../../games/core/rules.ts';
import { bots } from '../../games/tanks/bots/index.ts';
import { STAGES } from '../../games/tanks/stages.ts';
import { IDLE, Scene } from '../games/tanks/scene.js';
import { meanAndError } from './statistics.js';

/** Plays each seed to the end of its first stage, or for ten minutes. */
function play(count, options, ...levels) {
  return Array.from({ length: count }, (_, index) => {
    const seed = `bench ${index}`;
    const scene = new Scene({ ...options, ticks: 36_000 }, seed);
    const players = levels.map((level) => (level === 'idle' ? IDLE : bots.create(level, seed)));
    let lost = 0;
    while (!scene.outcome && !scene.state.rest) {
      lost += scene.run(1, ...players).filter(({ type }) => type === 'player-lost').length;
    }
    const won = !scene.outcome || scene.outcome.winners.includes(0);
    return { won: won ? 100 : 0, lost, seconds: scene.state.tick / 60 };
  });
}

const mean = (games, field, digits = 0) =>
  meanAndError(
    games.map((game) => game[field]),
    digits,
  );

console.log('Arena, 100 games each: % won (seconds played)');
for (const wits of LEVELS) {
  const cells = ['idle', ...LEVELS].map((level) => {
    const games = play(100, { wits }, level);
    return `${level} ${mean(games, 'won')} (${mean(games, 'seconds')})`;
  });
  console.log(`  ${wits} enemies: ${cells.join(', ')}`);
}

console.log('Campaign, 25 games of each stage by itself: % cleared');
for (let stage = 1; stage <= STAGES.length; stage++) {
  const [idle, normal, expert] = ['idle', 'normal', 'expert'].map((level) =>
    play(25, { preset: 'campaign', stage }, level),
  );
  const lives = `loses ${mean(normal, 'lost', 1)} lives`;
  console.log(
    `  ${stage}: idle ${mean(idle, 'won')}, normal ${mean(normal, 'won')} (${lives}), expert ${mean(expert, 'won')}`,
  );
}

console.log('Duel, 100 games each: % won by the first');
for (const pair of [
  ['easy', 'idle'],
  ['normal', 'easy'],
  ['expert', 'normal'],
  ['expert', 'easy'],
]) {
  console.log(
    `  ${pair.join(' against ')}: ${mean(play(100, { preset: 'duel' }, ...pair), 'won')}`,
  );
}
