// Makes the Lines puzzles from their syllabus, prints them, and rewrites the collection's file.
// Each is seeded by its own row, so a change to one row leaves the other puzzles as they are.
//
//   node --import tsx .config/generators/puzzles-generate.js [numbers of puzzles, by default all]
import { readFileSync, writeFileSync } from 'node:fs';
import { cellAt } from '../../games/core/grid.ts';
import { Random } from '../../games/core/random.ts';
import { FREE, indexOf, writeBoard } from '../../games/lines/board.ts';
import { PUZZLES } from '../../games/lines/puzzles/collection.ts';
import { ballsOf, hasLine, playBackwards, readClears } from './puzzle-boards.js';
import { ideasIn, study } from './puzzle-study.js';
import { SYLLABUS } from './puzzle-syllabus.js';

const COLLECTION = new URL('../../games/lines/puzzles/collection.ts', import.meta.url);
const IDEAS = ['path', 'order', 'cross', 'twice', 'long'];
const COLORS = [1, 2, 3, 4, 5];
const ROUNDS = 12;
/** In a round: the boards drawn, the most promising of them that are studied, and the changes tried. */
const [DRAWN, STUDIED, CHANGES] = [800, 40, 800];

/** From 0 to 1, mostly for a symmetric outline, and partly for balls that stand together. */
function tidiness(board) {
  const last = board.columns - 1;
  const balls = ballsOf(board).map((cell) => cellAt(cell, board.columns));
  const holds = (x, y) => x >= 0 && x <= last && board.cells[indexOf(board, { x, y })] > FREE;
  const share = (test) => balls.filter(test).length / balls.length;
  const symmetry = Math.max(
    share(({ x, y }) => holds(last - x, y)),
    share(({ x, y }) => holds(last - x, last - y)),
    // The eye sees these mirrors less readily.
    0.95 * share(({ x, y }) => holds(x, last - y)),
    0.9 * share(({ x, y }) => holds(y, x)),
    0.9 * share(({ x, y }) => holds(last - y, last - x)),
  );
  const steps = [-1, 0, 1];
  const company = share(({ x, y }) =>
    steps.some((dx) => steps.some((dy) => (dx || dy) && holds(x + dx, y + dy))),
  );
  return 0.85 * symmetry + 0.15 * company;
}

/** How far a board is from what its row asks: 0 if it is all that. */
function shortfall(board, { line, par, ideas, isLesson, greedyChance }) {
  const found = !hasLine(board, line) && study(board, line, par);
  if (!found) return Infinity;
  const missing = ideas.reduce((sum, idea) => sum + 1 - found.share(idea), 0);
  if (missing > 0) return 1 + missing;
  if (isLesson && IDEAS.some((idea) => !ideas.includes(idea) && found.share(idea) === 1)) return 1;
  return greedyChance < 1 ? Math.max(0, found.greedyChance() - greedyChance) : 0;
}

/** Swaps a ball with another cell, or slides one colour or all by a step. Null if it cannot. */
function changed(board, random) {
  const { columns, cells } = board;
  const ball = random.pick(ballsOf(board));
  if (random.below(4) > 0) {
    const other = random.below(cells.length);
    return { columns, cells: cells.with(ball, cells[other]).with(other, cells[ball]) };
  }
  const slidesAll = random.below(3) === 0;
  const [dx, dy] = [random.below(3) - 1, random.below(3) - 1];
  const slid = cells.map((color) => (slidesAll || color === cells[ball] ? FREE : color));
  for (const cell of ballsOf(board).filter((cell) => slid[cell] === FREE)) {
    const { x, y } = cellAt(cell, columns);
    const to = indexOf(board, { x: x + dx, y: y + dy });
    if (x + dx < 0 || x + dx >= columns || slid[to] !== FREE) return null;
    slid[to] = cells[cell];
  }
  return { columns, cells: slid };
}

/** Starts from the best of some random boards, and keeps each change that makes it no worse. */
function climb(row, random) {
  const clears = readClears(row.colors, random.shuffled(COLORS));
  let best = { shortfall: Infinity };
  const consider = (board) => {
    const tidy = tidiness(board);
    if (best.shortfall === 0 && tidy < best.tidy) return;
    const rival = { board, tidy, shortfall: shortfall(board, row) };
    if (rival.shortfall <= best.shortfall && rival.shortfall < Infinity) best = rival;
  };
  Array.from({ length: DRAWN }, () => playBackwards({ ...row, clears, moves: row.par }, random))
    .filter(Boolean)
    .map(({ board, steps }) => {
      // Only an idea that this solution uses can be one that all of them need.
      const used = ideasIn(board, steps, row.line);
      return {
        board,
        promise: row.ideas.filter((idea) => used.has(idea)).length + tidiness(board),
      };
    })
    .sort((a, b) => b.promise - a.promise)
    .slice(0, STUDIED)
    .forEach(({ board }) => consider(board));
  for (let change = 0; best.board && change < CHANGES; change++) {
    const board = changed(best.board, random);
    if (board && `${board.cells}` !== `${best.board.cells}`) consider(board);
  }
  return best;
}

/** The tidiest board that is all its row asks. Each further round settles for a little less. */
function generate(row) {
  const random = Random.from('puzzle', row.par, row.side, row.line, ...row.ideas, ...row.colors);
  let best = { tidy: 0 };
  for (let round = 0; round < ROUNDS && best.tidy < 0.95 - 0.04 * round; round++) {
    const found = climb(row, random);
    if (found.shortfall === 0 && found.tidy > best.tidy) best = found;
  }
  return best.board && writeBoard(best.board);
}

const chosen = process.argv.slice(2).map(Number);
const puzzles = PUZZLES.slice(0, SYLLABUS.length);
SYLLABUS.forEach((row, index) => {
  if (chosen.length > 0 && !chosen.includes(index + 1)) return;
  const { line, par, ideas } = row;
  const grid = generate(row);
  console.log(`${index + 1}. Lines of ${line}, par ${par}: ${ideas.join(', ')}`);
  console.log(grid?.map((cells) => `  ${[...cells].join(' ')}`).join('\n') ?? '  None was found.');
  if (grid) puzzles[index] = { board: grid.join('/'), line, par, idea: ideas[0] };
  else process.exitCode = 1;
});
const rows = puzzles.map(
  ({ board, line, par, idea }) => `  ['${board}', ${line}, ${par}, '${idea}'],\n`,
);
const source = readFileSync(COLLECTION, 'utf8');
writeFileSync(COLLECTION, source.replace(/(?<== \[\n)[^;]*(?=\];)/, rows.join('')));
