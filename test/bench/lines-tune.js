// Fits the weights of the Lines bots by self-play on `classic`, and rewrites their file.
// docs/lines-bots.md explains the method.
//
//   node --import tsx test/bench/lines-tune.js network [--moves 2000000] [--rate 0.001] [--fresh]
//   node --import tsx test/bench/lines-tune.js windows [--positions 1000]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { Random } from '../../games/core/random.ts';
import { FREE } from '../../games/lines/board.ts';
import { COLOR_BITS, createReader, MEASURES } from '../../games/lines/bots/features.ts';
import {
  JUDGE_ROWS,
  JUDGES,
  MEASURE_ROWS,
  evaluate,
  inputs,
  outputs,
  readWeights,
  SCALE,
  ZERO,
  OUTPUT_ROW,
  UNITS,
} from '../../games/lines/bots/network.ts';
import { createPosition } from '../../games/lines/bots/position.ts';
import { DISCOUNT, LOST, createSearch } from '../../games/lines/bots/search.ts';
import { createShortlist } from '../../games/lines/bots/shortlist.ts';
import { WEIGHTS, WINDOW_WEIGHTS } from '../../games/lines/bots/weights.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    moves: { type: 'string', default: '2000000' },
    rate: { type: 'string', default: '0.001' },
    positions: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '0' },
    fresh: { type: 'boolean', default: false },
    out: { type: 'string', default: `${import.meta.dirname}/../../games/lines/bots/weights.ts` },
  },
});

const CELLS = 81;
const COLORS = 7;
const SPAWN = 3;
/** The moves that self-play weighs on each turn. */
const WIDTH = 10;
/** How much of a target comes from what happened next, and not from the next estimate. */
const LAMBDA = 0.5;
/** Bad surprises weigh more than good ones, since only a run of bad ones ends a game. */
const CAUTION = 0.05;
/** Pulls weights toward 0, which quiets rare traits and makes the file smaller. */
const DECAY = 0.02;
const MEMORY = 700_000;
const STRETCH = 8;
const STRETCHES_PER_STEP = 24;
const MOVES_PER_STEP = 32;

// No benchmark seed gives this stream.
const random = Random.from('tuning', flags.seed);
const position = createPosition(9, 9, 5);
const read = createReader(position);
const weights = flags.fresh
  ? Float64Array.from({ length: OUTPUT_ROW + UNITS + JUDGES }, () => (random.fraction() - 0.5) / 5)
  : readWeights(WEIGHTS);
const search = createSearch(position, createShortlist(position, WINDOW_WEIGHTS), weights, COLORS);
const ballCount = () => CELLS - position.totals[FREE];
const load = (board) =>
  position.field.forEach((cell, index) => position.set(cell, board[index] ?? FREE));
const anyColor = () => 1 + random.below(COLORS);

function deal(count) {
  const free = position.field.filter((cell) => position.cells[cell] === FREE);
  return Array.from({ length: Math.min(count, free.length) }, () => {
    const [cell] = free.splice(random.below(free.length), 1);
    return { cell, color: anyColor() };
  });
}

function snapshot(pending) {
  const { traits, traitCount, measures } = read(pending);
  return { traits: traits.slice(0, traitCount), traitCount, measures: measures.slice() };
}

/**
 * Plays for ever and yields the board after each move. A good player is seldom in danger, so
 * whenever the board has been calm for a while, it gets a heap of random balls.
 */
function* selfPlay() {
  for (;;) {
    const heap = 34 + random.below(15);
    while (ballCount() < heap) position.land(deal(1));
    let coming = deal(SPAWN);
    for (let age = 0, isLast = false; !isLast; age++) {
      const [{ from, to }] = search.rank(WIDTH, coming);
      let seen, blind;
      if (position.move(from, to)) seen = snapshot(0);
      else {
        // Now and then it also learns the board as a player without a preview sees it.
        if (random.below(16) === 0) blind = snapshot(SPAWN);
        seen = snapshot(position.land(coming));
        const covered = coming.find(({ cell }) => cell === to);
        if (covered) position.land(deal(1).map(({ cell }) => ({ cell, color: covered.color })));
        coming = deal(SPAWN);
      }
      const balls = ballCount();
      isLast = balls === CELLS || balls < 5 || (age > 60 && balls < 30 && random.below(10) === 0);
      yield { seen, blind, balls, isLast, coming };
    }
    if (ballCount() === CELLS) load([]);
  }
}

const gradient = new Float64Array(weights.length);
const unitSlopes = new Float64Array(UNITS);
const inputSlopes = new Float64Array(inputs.length);

/** Adds to the gradient for one board, and answers the network's estimate of it. */
function learn(board, target) {
  const estimate = evaluate(weights, board, COLORS);
  propagate(board, (1 - Math.exp(Math.min(1, CAUTION * (target - estimate)))) / CAUTION);
  return estimate;
}

/** Adds `slope` times the gradient of the last evaluation, which was of this board. */
function propagate({ traits, measures }, slope) {
  for (let index = 0; index < UNITS + JUDGES; index++)
    gradient[OUTPUT_ROW + index] += slope * outputs[index];
  for (let unit = 0; unit < UNITS; unit++) unitSlopes[unit] = slope * weights[OUTPUT_ROW + unit];
  for (let judge = 0; judge < JUDGES; judge++) {
    if (outputs[UNITS + judge] === 0) continue;
    const judgeSlope = slope * weights[OUTPUT_ROW + UNITS + judge];
    const row = JUDGE_ROWS + judge * (UNITS + 1);
    gradient[row + UNITS] += judgeSlope;
    for (let unit = 0; unit < UNITS; unit++) {
      gradient[row + unit] += judgeSlope * outputs[unit];
      unitSlopes[unit] += judgeSlope * weights[row + unit];
    }
  }
  for (let unit = 0; unit < UNITS; unit++) {
    const each = unitSlopes[unit] / COLORS;
    let sum = 0;
    for (let at = UNITS + unit; at < (COLORS + 1) * UNITS; at += UNITS) {
      sum += inputSlopes[at] = each * +(inputs[at] > 0);
    }
    for (let index = 0; index < MEASURES; index++) {
      gradient[MEASURE_ROWS + index * UNITS + unit] += measures[index] * sum;
    }
  }
  const [stride, shift, mask] = [UNITS, COLOR_BITS, (1 << COLOR_BITS) - 1];
  for (let index = 0; index < traits.length; index++) {
    const row = (traits[index] >> shift) * stride;
    const own = (traits[index] & mask) * stride;
    for (let unit = 0; unit < stride; unit++) gradient[row + unit] += inputSlopes[own + unit];
  }
}

/** TD(λ), backward over a few remembered moves that end just before `end`. */
function learnStretch(memory, end) {
  const valueOf = ({ seen, balls }) => (balls === CELLS ? LOST : evaluate(weights, seen, COLORS));
  let later = valueOf(memory[end]);
  for (let index = end - 1; index >= end - STRETCH; index--) {
    const { seen, blind, balls, isLast } = memory[index];
    if (isLast) {
      later = valueOf(memory[index]);
      continue;
    }
    const target = (1 - DISCOUNT) * balls + DISCOUNT * later;
    if (blind) learn(blind, target);
    later = LAMBDA * target + (1 - LAMBDA) * learn(seen, target);
  }
}

const momentum = new Float64Array(weights.length);
const variance = new Float64Array(weights.length);

/** One step of AdamW. */
function descend(rate) {
  for (let index = 0; index < weights.length; index++) {
    momentum[index] += (gradient[index] - momentum[index]) / 10;
    variance[index] += (gradient[index] ** 2 - variance[index]) / 1000;
    const step = momentum[index] / (Math.sqrt(variance[index]) + 1e-8);
    weights[index] -= rate * (step + DECAY * weights[index]);
  }
  gradient.fill(0);
}

async function fitNetwork(moves, rate) {
  const memory = [];
  let [played, heaps, losses, crowding] = [0, 0, 0, 0];
  for (const turn of selfPlay()) {
    memory.push({ ...turn, coming: null });
    heaps += turn.isLast;
    losses += turn.balls === CELLS;
    crowding += turn.balls;
    if (++played % MOVES_PER_STEP === 0) {
      for (let stretch = 0; stretch < STRETCHES_PER_STEP; stretch++) {
        learnStretch(memory, STRETCH + random.below(memory.length - STRETCH));
      }
      // The rate rises while the memory is small, and then falls to nothing.
      descend(rate * Math.min(played / 100_000, 1 - played / moves));
    }
    if (played % 100_000 === 0 || played === moves) {
      const mean = (crowding / (played % 100_000 || 100_000)).toFixed(1);
      console.log(`${played} moves: ${losses} losses in ${heaps} heaps, ${mean} balls on average`);
      [heaps, losses, crowding] = [0, 0, 0];
      memory.splice(0, memory.length - MEMORY);
    }
    if (played === moves) break;
  }
  roundWeights(10_000);
  await save(WINDOW_WEIGHTS);
}

/**
 * The file keeps weights coarsely, and plain rounding would change many choices. So they are
 * rounded a few at a time, the most telling first, while the rest shift to make up for it:
 * what must stay the same is the difference in value between rival moves.
 */
function roundWeights(count) {
  const effects = [...weights].map(() => new Float32Array(count));
  let sample = 0;
  for (const { coming, isLast } of selfPlay()) {
    if (isLast) continue;
    gradient.fill(0);
    const rivals = random.shuffled(search.rank(WIDTH, coming).slice(0, 5)).slice(0, 2);
    rivals.forEach(({ from, to }, place) =>
      position.attempt(() => {
        const board = snapshot(position.move(from, to) ? 0 : position.land(coming));
        evaluate(weights, board, COLORS);
        propagate(board, place ? -1 : 1);
      }),
    );
    gradient.forEach((slope, index) => (effects[index][sample] = slope));
    if (++sample === count) break;
  }
  const errors = new Float32Array(count);
  const dot = (one, other) => {
    let sum = 0;
    for (let at = 0; at < count; at++) sum += one[at] * other[at];
    return sum;
  };
  const shift = (index, step) => {
    weights[index] += step;
    for (let at = 0; at < count; at++) errors[at] += step * effects[index][at];
  };
  // The 1 holds still the weights that the sample says little about.
  const sizes = effects.map((effect) => dot(effect, effect) + 1);
  const correction = (index) => -dot(effects[index], errors) / sizes[index];
  const loose = [...weights.keys()].sort((a, b) => sizes[b] - sizes[a]);
  while (loose.length > 0) {
    for (const index of loose.splice(0, 50)) {
      shift(
        index,
        Math.round((weights[index] + correction(index)) * SCALE) / SCALE - weights[index],
      );
    }
    for (const index of [...loose, ...loose]) shift(index, correction(index));
  }
}

/** Coordinate descent, so that the moves the network likes best come early in the shortlist. */
async function fitWindows(count) {
  const samples = [];
  for (const { coming, isLast } of selfPlay()) {
    if (isLast || random.below(8) > 0) continue;
    const ranked = search.rank(64, coming);
    const regrets = new Map(
      ranked.map(({ from, to, value }) => [`${from} ${to}`, value - ranked[0].value]),
    );
    const board = position.field.map((cell) => position.cells[cell]);
    if (samples.push({ board, coming, regrets }) === count) break;
  }
  const named = ([joining, blocked, ...filled]) => ({ filled, blocked, joining });
  const regretOf = (numbers) => {
    const shortlist = createShortlist(position, named(numbers));
    let total = 0;
    for (const { board, coming, regrets } of samples) {
      load(board);
      let least = 3;
      shortlist(16, coming).forEach(({ from, to }, place) => {
        least = Math.min(least, regrets.get(`${from} ${to}`) ?? least);
        total += least / (place + 1);
      });
    }
    return total / count;
  };
  let best = [WINDOW_WEIGHTS.joining, WINDOW_WEIGHTS.blocked, ...WINDOW_WEIGHTS.filled];
  let least = regretOf(best);
  for (const change of [0.5, -0.4, 0.3, -0.3, 0.2, -0.2, 0.1, -0.1]) {
    for (const index of best.keys()) {
      const tried = best.with(
        index,
        Math.round(best[index] + change * (Math.abs(best[index]) + 4)),
      );
      const regret = regretOf(tried);
      if (regret < least) [best, least] = [tried, regret];
    }
    console.log(`regret ${least.toFixed(3)}: ${JSON.stringify(named(best))}`);
  }
  await save(named(best));
}

async function save(windowWeights) {
  const codes = weights.map((weight) =>
    Math.min(126, Math.max(32, ZERO + Math.round(weight * SCALE))),
  );
  const source = `// Fitted by self-play and written by test/bench/lines-tune.js.
    import type { WindowWeights } from './shortlist.js';

    export const WINDOW_WEIGHTS: WindowWeights = ${JSON.stringify(windowWeights)};

    /** The network's weights, a character each. */
    export const WEIGHTS: string = ${JSON.stringify(String.fromCharCode(...codes))};`;
  const style = await resolveConfig(import.meta.filename);
  writeFileSync(flags.out, await format(source, { ...style, parser: 'typescript' }));
}

if (positionals[0] === 'network') await fitNetwork(Number(flags.moves), Number(flags.rate));
else if (positionals[0] === 'windows') await fitWindows(Number(flags.positions));
else throw new Error('Say what to fit: network or windows.');
