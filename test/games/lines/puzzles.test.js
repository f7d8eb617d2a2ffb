import { expect } from 'chai';
import { Random } from '../../../games/core/random.ts';
import { GameError, lines } from '../../../games/index.ts';
import { indexOf, readBoard, writeBoard } from '../../../games/lines/board.ts';
import { PUZZLES } from '../../../games/lines/puzzles/collection.ts';
import { solving } from '../../../games/lines/puzzles/solve.ts';
import { playBackwards, readClears } from '../../../.config/generators/puzzle-boards.js';
import { bruteForce } from '../../bench/puzzle-brute-force.js';
import { ideasIn, study } from '../../../.config/generators/puzzle-study.js';
import { SYLLABUS } from '../../../.config/generators/puzzle-syllabus.js';
import { ballsOn } from './support.js';

const puzzle = (board, line, moves = 0) => ({ board, line, moves, spawn: 0 });

function madeBackwards({ side, line, words, moves }, count, limit) {
  const random = Random.from(line, words, moves);
  const clears = readClears(words.split(' '), [1, 2]);
  const made = [];
  while (made.length < count) {
    const game = playBackwards({ side, line, clears, moves }, random);
    if (game) made.push(puzzle(writeBoard(game.board), line, limit));
  }
  return made;
}

/** The length of the solver's solution, once the rules have seen it win; else the status. */
function solvedIn(options) {
  const { status, moves } = lines.solve(options);
  if (status !== 'solved') return status;
  const match = lines.start(options);
  for (const move of moves) expect(match.play(move).ok, `${options.board}`).to.equal(true);
  expect(match.outcome?.reason, `${options.board}`).to.equal('board-empty');
  return moves.length;
}

function ideasUsed(options) {
  const board = readBoard(options.board);
  const { moves } = lines.solve(options);
  const steps = moves.map(({ from, to }) => [indexOf(board, from), indexOf(board, to)]);
  return ideasIn(board, steps, options.line);
}

/** Runs `solving` to its end, and counts its pauses. */
function drive(options) {
  const job = solving(options);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { ...value, pauses };
  }
}

describe('lines.solve', () => {
  for (const [name, board, line, par] of [
    ['two lines', '111../...2./...2./...21/2....', 4, 2],
    ['a line longer than needed', '11.11/...../...../...../..1..', 4, 1],
    ['crossing lines', '..1../..1../11.../...../....1', 3, 1],
    ['a gap that is walled in', '.11.1/1..../1..../...../.....', 3, 2],
    [
      'four lines through one ball',
      '1..1..1/.1.1.1./..111../111..../......./......./......1',
      4,
      1,
    ],
    ['a line of which no ball is in place', '1..../..1../....1/.1.../.....', 4, 3],
    ['two balls in each other’s gap', '11211/...../22122/...../.....', 5, 3],
    ['a board that is not square', '1......1/......../...1..../......../........', 3, 2],
  ]) {
    it(`finds the shortest way with ${name}`, () => {
      expect(solvedIn(puzzle(board, line))).to.equal(par);
      expect(solvedIn(puzzle(board, line, par))).to.equal(par);
      if (par > 1) expect(solvedIn(puzzle(board, line, par - 1))).to.equal('impossible');
    });
  }

  it('wins by the rules, and trying every move finds nothing shorter', () => {
    // Made in three moves, some of these cannot be won in two.
    const small = [
      [3, '3x3'],
      [3, '3+4'],
      [3, '3x3x3'],
      [4, '5 4'],
      [4, '4x5'],
      [5, '5x5 5'],
    ].flatMap(([line, words]) =>
      [2, 3].flatMap((limit) => madeBackwards({ side: 5, line, words, moves: 3 }, 2, limit)),
    );
    const lessons = PUZZLES.slice(0, 11).map(({ board, line }) => puzzle(board.split('/'), line));
    const seen = new Set();
    for (const options of [...small, ...lessons]) {
      const length = solvedIn(options);
      const tooFew = length === 'impossible' ? options.moves : length - 1;
      expect(tooFew, `${options.board}`).to.be.within(0, 2);
      if (tooFew > 0) {
        expect(bruteForce({ ...options, moves: tooFew }), `${options.board}`).to.equal(null);
      }
      for (const idea of length === 'impossible' ? ['none'] : ideasUsed(options)) seen.add(idea);
    }
    expect([...seen]).to.have.members(['line', 'path', 'order', 'cross', 'twice', 'long', 'none']);
    expect(bruteForce(lessons[3]), 'brute force can find a solution').to.have.length(2);
  });

  it('is never longer than the game that a board was made from', () => {
    for (const words of ['4x4x4', '4x4x4x4', '4+4x5 7', '4x4+4x4 4', '4+4 5', '6x5 4x7']) {
      for (const moves of [3, 4]) {
        for (const options of madeBackwards({ side: 7, line: 4, words, moves }, 8, moves)) {
          expect(solvedIn(options), `${options.board}`).to.be.within(1, moves);
        }
      }
    }
  });

  it('proves at once, with no limit, that a colour has the wrong number of balls', () => {
    for (const [board, line] of [
      ['111.1/...../22.2./...../.....', 4],
      ['111.1/...../1..1./...../.....', 4],
      ['1111./...../111.1/...../.....', 5],
    ]) {
      expect(drive(puzzle(board, line))).to.eql({ status: 'impossible', pauses: 0 });
    }
  });

  it('solves a long puzzle that has no limit', () => {
    const board = '1234123/4123412/.341234/......./......./......./.......';
    expect(solvedIn(puzzle(board, 5))).to.equal(12);
  });

  it('pauses all through a search too large for it, and then says so', () => {
    const { board } = lines.start({ columns: 20, rows: 20, colors: 2, opening: 200 }).view();
    expect(drive(puzzle(board, 5))).to.eql({ status: 'unknown', pauses: 3000 });
  });

  it('takes the rules and the board of a game in progress', () => {
    const match = lines.start({ ...puzzle('111../...2./...2./...21/2....', 4, 3), seed: 7 });
    match.play({ from: { x: 0, y: 0 }, to: { x: 0, y: 1 } });
    const { rules, board } = match.view();
    expect(solvedIn({ ...rules, board, moves: 2 })).to.equal('impossible');
    expect(solvedIn({ ...rules, board, moves: 3, seed: 7 })).to.equal(3);
  });

  it('refuses what is no puzzle, before any work', () => {
    const board = '111../...../...../...../....1';
    for (const [options, option, message] of [
      [undefined, 'options', 'an object'],
      [{ spawn: 0 }, 'board', 'only a puzzle'],
      [{ board, line: 4 }, 'spawn', 'only a puzzle'],
      [puzzle(board, 3), 'board', 'already finished'],
      [{ ...puzzle(board, 4), depth: 2 }, 'depth', 'no option'],
    ]) {
      for (const solver of [lines.solve, solving]) {
        expect(() => solver(options))
          .to.throw(GameError, message)
          .with.property('option', option);
      }
    }
  });
});

describe('the puzzle collection', () => {
  it('has 60 puzzles, whose par rises from 1 to 6 while the idea keeps changing', () => {
    const pars = PUZZLES.map(({ par }) => par);
    expect(pars).to.have.length(60).and.eql(pars.toSorted());
    expect([...new Set(pars)]).to.eql([1, 2, 3, 4, 5, 6]);
    const repeats = PUZZLES.filter(({ idea }, index) => idea === PUZZLES[index - 1]?.idea);
    expect(repeats).to.eql([]);
  });

  it('gives each its true par', () => {
    for (const { board, line, par } of PUZZLES) {
      expect(solvedIn(puzzle(board, line)), board).to.equal(par);
    }
  });

  it('needs its ideas in every shortest solution, and later defeats greedy play', () => {
    PUZZLES.forEach(({ board, line, par, idea }, index) => {
      const { ideas, greedyChance } = SYLLABUS[index];
      const found = study(readBoard(board.split('/')), line, par);
      for (const each of [idea, ...ideas]) expect(found.share(each), board).to.equal(1);
      expect(found.greedyChance(), board).to.be.at.most(greedyChance);
      if (index === 0) expect(found.greedyChance(), 'greed does win the first').to.equal(1);
    });
  });

  it('has no two of nearly one outline, however turned', () => {
    const outlines = PUZZLES.map(({ board }) => {
      const grid = board.split('/');
      const last = grid.length - 1;
      return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
        ballsOn(grid).map(({ x, y }) => {
          const cell = [turn & 1 ? last - x : x, turn & 2 ? last - y : y];
          return `${last} ${turn & 4 ? cell.reverse() : cell}`;
        }),
      );
    });
    outlines.forEach(([outline], index) => {
      for (const other of outlines.slice(0, index).flat()) {
        const common = outline.filter((cell) => other.includes(cell)).length;
        const most = Math.max(outline.length, other.length);
        expect(most - common, PUZZLES[index].board).to.be.above(1);
      }
    });
  });
});
