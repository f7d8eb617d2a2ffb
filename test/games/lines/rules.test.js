import { expect } from 'chai';
import { GameError } from '../../../games/core/errors.ts';
import { distancesFrom, shortestPath, UNREACHABLE } from '../../../games/lines/path.ts';
import { ballsOn, lines, move, typesOf, withNext } from './support.js';

const grid = (text) => text.split('/');
const puzzle = (board, options) => lines.start({ board, spawn: 0, ...options });
const cellsOf = (balls) => balls.map(({ x, y }) => `${x},${y}`);
const at = (x, y) => (ball) => ball.x === x && ball.y === y;

describe('Lines: options', () => {
  const standard = {
    preset: 'standard',
    columns: 10,
    rows: 10,
    colors: 5,
    line: 5,
    spawn: 3,
    opening: 3,
    preview: 'board',
    scoring: 'balls',
    board: null,
    moves: 0,
  };

  it('has three presets', () => {
    const rulesOf = (preset) => lines.start({ preset }).view().rules;
    expect(rulesOf(undefined)).to.eql(standard);
    expect(rulesOf('easy')).to.eql({ ...standard, preset: 'easy', line: 4 });
    expect(rulesOf('classic')).to.eql({
      ...standard,
      preset: 'classic',
      columns: 9,
      rows: 9,
      colors: 7,
      opening: 5,
      scoring: 'classic',
    });
  });

  it('opens with three balls, and three small ones on free cells', () => {
    const view = lines.start().view();
    expect(view).to.include({ player: 0, score: 0, cleared: 0, moves: 0 });
    expect(view.board.map((row) => row.length)).to.eql(Array(10).fill(10));
    expect(ballsOn(view.board)).to.have.length(3);
    expect(new Set(cellsOf(view.next)).size).to.equal(3);
    for (const { x, y } of view.next) expect(view.board[y][x]).to.equal('.');
  });

  it('gives the same game for the same seed, and another for another', () => {
    expect(lines.start({ seed: 42 }).view()).to.eql(lines.start({ seed: '42' }).view());
    expect(lines.start({ seed: 42 }).view()).not.to.eql(lines.start({ seed: 43 }).view());
  });

  it('never opens with a line, even if that leaves it short of balls', () => {
    for (let seed = 0; seed < 20; seed++) {
      const crowded = { seed, columns: 6, rows: 5, line: 3, opening: 29 };
      const { board } = lines.start({ ...crowded, colors: 2 }).view();
      expect(() => lines.start({ board, line: 3 })).not.to.throw();
      expect(ballsOn(lines.start({ ...crowded, colors: 9 }).view().board)).to.have.length(29);
    }
  });

  it('takes the size, the balls and enough colours from a board', () => {
    const board = grid('8...../....../..1.../....../......');
    const view = lines.start({ board, columns: 12, opening: 99 }).view();
    expect(view.board).to.eql(board);
    expect(view.rules).to.include({ columns: 6, rows: 5, colors: 8 });
  });

  for (const [options, option, message] of [
    [{ columns: 4 }, 'columns', '5 to 20'],
    [{ rows: 21 }, 'rows', '5 to 20'],
    [{ colors: 1 }, 'colors', '2 to 9'],
    [{ colors: 10 }, 'colors', '2 to 9'],
    [{ line: 2 }, 'line', '"2"'],
    [{ rows: 6, line: 7 }, 'line', '3 to 6'],
    [{ spawn: 10 }, 'spawn', '0 to 9'],
    [{ opening: 0 }, 'opening', '"0"'],
    [{ opening: 100 }, 'opening', '1 to 99'],
    [{ moves: 1.5 }, 'moves', 'whole'],
    [{ board: '...../...../...../...../.....' }, 'board', 'a ball'],
    [{ board: '12121/21212/34343/12121/21212' }, 'board', 'a free cell'],
    [{ board: '...../...../11111/...../.....' }, 'board', 'row 3, column 1: a line'],
    [{ board: '...../...4./...../...../.....', colors: 3 }, 'board', 'row 2, column 4'],
    [{ board: '1..../...../...../...../.....', line: 6 }, 'line', '3 to 5'],
  ]) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => lines.start(options))
        .to.throw(GameError, message)
        .with.property('option', option);
    });
  }
});

describe('Lines: paths', () => {
  const maze = grid('1.2../..2../.22.2/...23/.....');

  it('counts steps across and down, round other balls', () => {
    const distances = distancesFrom(maze, { x: 0, y: 0 });
    const rows = '0 1 x x x 1 2 x x x 2 x x x x 3 4 5 x x 4 5 6 7 8'.split(' ');
    expect(distances).to.eql(rows.map((steps) => (steps === 'x' ? UNREACHABLE : Number(steps))));
  });

  it('finds a shortest path, or none', () => {
    const path = shortestPath(maze, { x: 0, y: 0 }, { x: 2, y: 4 });
    expect(cellsOf(path).join(' ')).to.equal('0,0 0,1 0,2 0,3 0,4 1,4 2,4');
    for (const x of [0, 2, 3])
      expect(shortestPath(maze, { x: 0, y: 0 }, { x, y: 0 })).to.equal(null);
  });

  for (const [reason, refused] of [
    ['no-path', move(0, 0, 3, 2)],
    ['no-ball', move(1, 0, 1, 1)],
    ['occupied', move(0, 0, 2, 0)],
    ['occupied', move(0, 0, 0, 0)],
    ['off-field', move(0, 0, 5, 0)],
    ['off-field', move(-1, 0, 1, 0)],
    ['malformed', move(0, 0, 0.5, 1)],
    ['malformed', null],
  ]) {
    it(`refuses ${JSON.stringify(refused)} as ${reason}`, () => {
      expect(puzzle(maze).play(refused)).to.eql({ ok: false, reason });
    });
  }

  it('rolls a ball over a small one', () => {
    const match = withNext({ board: '1..../23232/...../...../.....' }, (next) =>
      next.some(at(1, 0)),
    );
    const [moved] = match.play(move(0, 0, 2, 0)).events;
    expect(moved).to.eql({ type: 'moved', color: 1, path: [0, 1, 2].map((x) => ({ x, y: 0 })) });
  });
});

describe('Lines: clearing', () => {
  for (const [name, board, to, count] of [
    ['a row', '...../...../11.11/...../2...1', [2, 2], 5],
    ['a column', '..1../..1../...../..1../2.1.1', [2, 2], 5],
    ['a falling diagonal', '1...../.1..../....../...1../2...11', [2, 2], 5],
    ['a rising diagonal', '2...1/...1./...../.1.../1...1', [2, 2], 5],
    ['a line of seven', '111.111/......./......./......./2.....1', [3, 0], 7],
  ]) {
    it(`clears ${name}`, () => {
      const match = puzzle(board);
      match.play(move(board.indexOf('/') - 1, 4, ...to));
      expect(match.view()).to.include({ score: count, cleared: count, moves: 1 });
      expect(ballsOn(match.view().board).map(({ color }) => color)).to.eql([2]);
    });
  }

  it('clears two lines that meet at a corner, and counts the shared ball once', () => {
    const match = puzzle('1...../..1111/.1..../.1..../.1..../.1...2');
    const [, cleared] = match.play(move(0, 0, 1, 1)).events;
    expect(cleared.points).to.equal(9);
    expect(new Set(cellsOf(cleared.balls)).size).to.equal(9);
    expect(ballsOn(match.view().board)).to.eql([{ x: 5, y: 5, color: 2 }]);
  });

  it('clears crossing lines, and leaves a shorter run through the same ball', () => {
    const match = puzzle('1...1/.1.1./1..1./.1.1./1...1');
    match.play(move(0, 2, 2, 2));
    expect(match.view()).to.include({ cleared: 9 });
    expect(ballsOn(match.view().board)).to.eql([{ x: 3, y: 2, color: 1 }]);
  });

  it('takes no line from four, from mixed colours or from round the edge', () => {
    for (const board of ['.111./...../...../...../....1', '.1121/...../...../...../....1']) {
      expect(typesOf(puzzle(board).play(move(4, 4, 0, 0)))).to.eql(['moved']);
    }
    expect(typesOf(puzzle('...11/.11../...../...../....1').play(move(4, 4, 0, 1)))).to.eql([
      'moved',
    ]);
  });

  it('clears four on easy', () => {
    const match = puzzle('.111./...../...../...../2...1', { preset: 'easy' });
    match.play(move(4, 4, 0, 0));
    expect(match.view().score).to.equal(4);
  });

  it('scores 10, 12, 18, 28 and 42 on classic', () => {
    const scores = [0, 1, 2, 3, 4].map((more) => {
      const top = `1111.${'1'.repeat(more)}`.padEnd(9, '.');
      const match = puzzle([top, '1........', ...Array(3).fill('.........')], {
        preset: 'classic',
      });
      match.play(move(0, 1, 4, 0));
      return match.view().score;
    });
    expect(scores).to.eql([10, 12, 18, 28, 42]);
  });

  it('lands nothing after a line, and the small balls stay, even one that was under it', () => {
    const match = withNext({ board: '1111./...../...../...../2...1' }, (next) =>
      next.some(at(4, 0)),
    );
    const { next } = match.view();
    expect(typesOf(match.play(move(4, 4, 4, 0)))).to.eql(['moved', 'cleared']);
    expect(match.view().next).to.eql(next);
  });
});

describe('Lines: new balls', () => {
  const lone = { board: '1..../...../...../...../.....' };
  const finishing = (ball) => at(4, 0)(ball) && ball.color === 1;

  it('grows the small balls and shows three more', () => {
    const match = withNext(lone, (next) => !next.some(at(1, 0)));
    const { next } = match.view();
    expect(match.play(move(0, 0, 1, 0)).events[1]).to.eql({ type: 'landed', balls: next });
    const view = match.view();
    expect(ballsOn(view.board)).to.have.deep.members([...next, { x: 1, y: 0, color: 1 }]);
    expect(view.next.map(({ x, y }) => view.board[y][x])).to.eql(['.', '.', '.']);
  });

  it('lands a covered ball last, in its colour, on another cell', () => {
    const match = lines.start(lone);
    const [covered, ...others] = match.view().next;
    const { balls } = match.play({ from: { x: 0, y: 0 }, to: covered }).events[1];
    expect(balls.slice(0, 2)).to.eql(others);
    expect(balls[2].color).to.equal(covered.color);
    expect(ballsOn(match.view().board)).to.have.length(4);
  });

  it('gives every free cell the same chance of a covered ball, the one just left too', () => {
    const tally = new Map();
    for (let seed = 0; seed < 1200; seed++) {
      const match = lines.start({ seed, spawn: 1, board: '1..../23232/23232/45454/45454' });
      const { balls } = match.play({ from: { x: 0, y: 0 }, to: match.view().next[0] }).events[1];
      tally.set(balls[0].x, (tally.get(balls[0].x) ?? 0) + 1);
    }
    expect(tally.get(0)).to.be.closeTo(300, 50);
    for (const x of [1, 2, 3, 4]) expect(tally.get(x)).to.be.closeTo(225, 50);
  });

  it('counts no small ball in a line until it has grown', () => {
    const match = withNext({ board: '111../...../...../...../2...1', colors: 2 }, (next) =>
      next.some(finishing),
    );
    expect(typesOf(match.play(move(4, 4, 3, 0)))).to.eql(['moved', 'landed', 'cleared']);
  });

  it('clears and scores the lines of new balls after all have landed', () => {
    const board = '1111../....../....../....../2.....';
    const match = withNext(
      { board, colors: 2, spawn: 9 },
      (next) => finishing(next[0]) && next.some((ball) => at(5, 0)(ball) && ball.color === 1),
    );
    const [, , cleared] = match.play(move(0, 4, 0, 3)).events;
    expect(cellsOf(cleared.balls)).to.include.members(['0,0', '4,0', '5,0']);
    expect(match.view().score).to.equal(cleared.balls.length);
  });

  it('gives an emptied board its next balls at once', () => {
    const match = lines.start({ board: '1111./...../...../...../....1' });
    const { next } = match.view();
    expect(typesOf(match.play(move(4, 4, 4, 0)))).to.eql(['moved', 'cleared', 'landed']);
    expect(ballsOn(match.view().board)).to.have.deep.members(next);
    expect(match.outcome).to.equal(null);
  });

  it('does so too when a new ball empties it', () => {
    const match = withNext(
      { colors: 2, board: '111../...1./...../...../.....', spawn: 1 },
      ([ball]) => finishing(ball),
    );
    expect(typesOf(match.play(move(3, 1, 3, 0)))).to.eql(['moved', 'landed', 'cleared', 'landed']);
    expect(ballsOn(match.view().board)).to.have.length(1);
  });

  it('finds cells for small balls that had none, once a line makes room', () => {
    const match = lines.start({ board: '1111./23231/23232/45454/45454' });
    expect(match.view().next.map(({ x }) => x)).to.eql([4, null, null]);
    match.play(move(4, 1, 4, 0));
    expect(match.view().next.map(({ x }) => x)).not.to.include(null);
  });

  it('shows only colours, or nothing, if the preview says so', () => {
    const { next } = lines.start().view();
    const colorsOnly = next.map(({ color }) => ({ x: null, y: null, color }));
    expect(lines.start({ preview: 'colors' }).view().next).to.eql(colorsOnly);
    expect(lines.start({ preview: 'off' }).view().next).to.eql([]);
  });
});

describe('Lines: the end', () => {
  const nearlyFull = { board: '1111./23232/23232/45454/45454' };

  it('is lost on a full board, with only as many balls landed as fit', () => {
    const match = withNext(nearlyFull, (next) => next.every(({ color }) => color !== 1));
    expect(match.play(move(3, 0, 4, 0)).events[1].balls).to.have.length(1);
    expect(match.outcome).to.eql({ winners: [], score: 0, reason: 'board-full' });
    expect(match.play(move(0, 0, 1, 0))).to.eql({ ok: false, reason: 'game-over' });
  });

  it('goes on if the ball that fills the board completes a line', () => {
    const match = withNext({ ...nearlyFull, spawn: 1 }, ([ball]) => ball.color === 1);
    expect(typesOf(match.play(move(3, 0, 4, 0)))).to.eql(['moved', 'landed', 'cleared']);
    expect(match.view().board[0]).to.equal('.....');
    expect(match.outcome).to.equal(null);
  });

  it('stops at the limit on moves', () => {
    const match = puzzle('1111./...../...../...../2...1', { moves: 2 });
    match.play(move(4, 4, 4, 0));
    expect(match.outcome).to.equal(null);
    match.play(move(0, 4, 0, 0));
    expect(match.outcome).to.eql({ winners: [], score: 5, reason: 'move-limit' });
  });

  it('lands nothing in a puzzle, which is won by emptying the board, on the last move too', () => {
    const match = puzzle('1111./...../...../...../....1', { moves: 2 });
    expect(match.view().next).to.eql([]);
    expect(typesOf(match.play(move(4, 4, 4, 3)))).to.eql(['moved']);
    match.play(move(4, 3, 4, 0));
    expect(match.outcome).to.eql({ winners: [0], score: 5, reason: 'board-empty' });
  });
});
