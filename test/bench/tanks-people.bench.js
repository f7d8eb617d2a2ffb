// How models of a novice, a casual and a good player fare at the tanks.
//
//   npm run bench -- tanks-people [--games 100] [--only scores,stalling,runs,easy,waves,mazes]
import { parseArgs } from 'node:util';
import { definition } from '../../components/tank-arena/definition.ts';
import { resolveOptions } from '../../games/core/options.ts';
import { bots } from '../../games/tanks/bots/index.ts';
import { Boss } from '../../games/tanks/pieces.ts';
import { rules } from '../../games/tanks/rules.ts';
import { PEOPLE, person } from '../support/tank-people.js';
import { meanAndError, median } from './statistics.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '100' }, only: { type: 'string' } },
});
const NAMES = Object.keys(PEOPLE);
const expert = (seed) => bots.create('expert', seed);
const as = (name) => (seed) => person(name, seed);

/** The seeds are not those that the game was tuned on. */
function play(options, playerFor, count = Number(values.games)) {
  return Array.from({ length: count }, (_, index) => {
    const seed = `people ${index}`;
    const state = rules.setup(resolveOptions(rules, { ticks: 500_000, ...options }), seed);
    const player = playerFor(seed);
    let [enemies, empty, bossTicks] = [0, 0, 0];
    while (!state.outcome) {
      rules.play(state, player(rules.view(state, 0)));
      const foes = state.tanks.sprites.filter((tank) => tank.player === null);
      enemies += foes.length;
      empty += !foes.length;
      bossTicks += foes.some((tank) => tank instanceof Boss);
    }
    const { outcome, stage, score, tick } = state;
    const won = outcome.reason === 'cleared';
    return { ...outcome, won, stage, score, tick, enemies, empty, bossTicks };
  });
}

const each = (games, field) => games.map((game) => game[field]);
const sum = (games, field) => each(games, field).reduce((all, one) => all + one, 0);
const share = (games, is) => `${Math.round((100 * games.filter(is).length) / games.length)}%`;
const wins = (games) => games.filter(({ won }) => won);

/** It dodges as usual, but holds its fire while `waits` says so. */
const stalling = (waits) => (seed) => {
  const player = person('good', seed);
  let wasWaiting = true;
  return (view) => {
    const move = player(view);
    const foes = view.tanks.filter((tank) => tank.player === null).length;
    wasWaiting = waits(view, foes, wasWaiting);
    return wasWaiting ? { ...move, fire: false } : move;
  };
};

const PARTS = {
  scores() {
    console.log('Wins of one stage under arcade: mean score (different scores in the first 20)');
    for (const stage of [1, 3, 6]) {
      const cells = NAMES.map((name) => {
        const options = { preset: 'campaign', scoring: 'arcade', stage, stages: 1 };
        const scores = each(wins(play(options, as(name))), 'score');
        return `${name} ${meanAndError(scores, 0)} (${new Set(scores.slice(0, 20)).size})`;
      });
      console.log(`  stage ${stage}: ${cells.join(', ')}`);
    }
  },

  stalling() {
    console.log('The good player’s mean score for a win of stage 1, if it…');
    for (const [name, waits] of Object.entries({
      'plays on': () => false,
      'waits 10 s to begin': ({ tick }) => tick < 600,
      'lets three enemies gather, for chains': ({ enemiesLeft }, foes, wasWaiting) =>
        wasWaiting ? foes < Math.min(3, enemiesLeft) : foes === 0,
      'spares the last enemy for 10 s': (
        (since) =>
        ({ tick, enemiesLeft }) =>
          (since = enemiesLeft > 1 ? tick : since) < tick && tick < since + 600
      )(0),
    })) {
      const games = wins(play({ preset: 'run', stages: 1 }, stalling(waits)));
      console.log(`  ${name}: ${meanAndError(each(games, 'score'), 0)}`);
    }
  },

  runs() {
    console.log('Runs from stage 1');
    for (const name of NAMES) {
      const games = play({ preset: 'run' }, as(name));
      const losses = games.filter(({ won }) => !won);
      const late = losses.filter(({ stage }) => stage >= 5);
      const isBase = ({ reason }) => reason === 'base-lost';
      console.log(
        `  ${name}: median stage ${median(each(games, 'stage'))}, finishes ${share(games, ({ won }) => won)},`,
        `the base is ${share(losses, isBase)} of losses, and ${share(late, isBase)} of the ${late.length} from stage 5`,
      );
    }
    console.log('A boss’s stage alone: won (seconds that the boss lasts in a win)');
    for (const stage of [5, 10, 15]) {
      const cells = [...NAMES, 'expert bot'].map((name) => {
        const games = play({ preset: 'run', stage, stages: 1 }, PEOPLE[name] ? as(name) : expert);
        const seconds = Math.round(median(each(wins(games), 'bossTicks')) / 60);
        return `${name} ${share(games, ({ won }) => won)} (${seconds})`;
      });
      console.log(`  stage ${stage}: ${cells.join(', ')}`);
    }
  },

  easy() {
    const { options } = definition.modes.find(({ name }) => name === 'easy');
    const usual = play({ preset: 'campaign', stage: 6, stages: 1 }, as('novice'));
    const games = play({ ...options, stages: 7 }, as('novice'));
    console.log(
      `The novice wins stage 6 of the campaign, alone, in ${share(usual, ({ won }) => won)}.`,
    );
    console.log(
      `On Easy it gets through stage 6 in ${share(games, ({ stage }) => stage > 6)},`,
      `and through stage 7, which has that maze, in ${share(games, ({ won }) => won)}.`,
    );
  },

  waves() {
    console.log(
      'Waves: median seconds and wave, mean enemies on the field, share of time with none',
    );
    for (const name of [...NAMES, 'expert bot']) {
      const games = PEOPLE[name]
        ? play({ preset: 'waves' }, as(name))
        : play({ preset: 'waves' }, expert, 10);
      const ticks = sum(games, 'tick');
      console.log(
        `  ${name}: ${Math.round(median(each(games, 'tick')) / 60)} s, wave ${median(each(games, 'stage'))},`,
        `${(sum(games, 'enemies') / ticks).toFixed(2)}, ${((100 * sum(games, 'empty')) / ticks).toFixed(1)}%,`,
        `destroyed in ${share(games, ({ reason }) => reason === 'destroyed')}`,
      );
    }
  },

  mazes() {
    const games = play({ preset: 'campaign', map: 'random', ticks: 18_000 }, expert, 200);
    console.log(`The expert bot wins ${share(games, ({ won }) => won)} of 200 random mazes.`);
  },
};

for (const part of values.only?.split(',') ?? Object.keys(PARTS)) PARTS[part]();
