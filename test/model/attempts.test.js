import { expect } from 'chai';
import { percentOf } from '../../components/features/assignment/grade.ts';
import { definition as linesBoard } from '../../components/lines-board/definition.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import { newBrowser, open, play, playOut, told } from '../support/headless.js';

const SPRINT = { board: '1111./...../....1/...../.....', moves: 1, seed: 1 };
const LONG = { ...SPRINT, moves: 3, goal: 5 };
const CLEAR = { from: { x: 4, y: 2 }, to: { x: 4, y: 0 } };
const WASTE = { from: { x: 4, y: 2 }, to: { x: 4, y: 4 } };
const STILL = { drive: null, fire: false };

const gradesOf = (game) => told(game, 'game-end', 'grade');
const sprint = (more, move) => gradesOf(play(open(linesBoard, { ...SPRINT, ...more }), move))[0];
const storedWork = () =>
  JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':work:'))[1]).data.work;

beforeEach(newBrowser);

describe('the grade', () => {
  it('is the share of the goal, and null without one', () => {
    expect([sprint({ goal: 20 }, CLEAR), sprint({ goal: 2 }, CLEAR), sprint({}, WASTE)]).to.eql([
      0.25,
      1,
      null,
    ]);
  });

  it('is null while any attribute is in error', () => {
    for (const more of [
      { gaol: 2 },
      { goal: '1,000' },
      { goal: 2, theme: 'drak' },
      { goal: 2, sede: 1 },
    ])
      expect(sprint(more, CLEAR), JSON.stringify(more)).to.equal(null);
  });

  it('is given beside a damaged challenge link, which is no attribute', () => {
    const game = open(linesBoard, { ...SPRINT, goal: 2 }, { link: { challenge: 'RG1.cut' } });
    expect([game.page.errors.length, gradesOf(play(game, CLEAR))]).to.eql([1, [1]]);
  });

  it('in Sea Battle is the goal’s share of the shots', () => {
    const game = playOut(
      open(battle, { solo: '', size: 5, fleet: '3', seed: 1, goal: 2 }),
      seaBattle.bot('easy'),
    );
    expect(gradesOf(game)).to.eql([2 / game.session.outcome.score]);
  });

  it('of a puzzle without hints is 1 for a win, and else 0', () => {
    const puzzle = { spawn: 0, hints: 'off' };
    expect([sprint(puzzle, CLEAR), sprint(puzzle, WASTE), sprint({ spawn: 0 }, CLEAR)]).to.eql([
      1,
      0,
      null,
    ]);
  });

  it('is 0 with help, but a bot partner of the page’s is none', () => {
    const helped = open(linesBoard, { ...SPRINT, goal: 5 });
    helped.setBot(() => CLEAR);
    helped.session.advance();
    const pair = open(tankArena, { seats: 2, seed: 1, ticks: 600, goal: 1 });
    expect([helped, playOut(pair, tanks.bot('expert'))].map(gradesOf)).to.eql([[0], [1]]);
  });

  it('is null unless one person plays', () => {
    const two = playOut(open(tankArena, { players: 2, ticks: 5, goal: 1 }), () => STILL);
    const demo = open(linesBoard, { ...SPRINT, demo: '', goal: 1 });
    demo.session.advance();
    expect([two, demo].map(gradesOf)).to.eql([[null], [null]]);
  });

  it('is rounded down as a percentage', () => {
    expect([0.999, 0.29, 0.57, 1, 0].map(percentOf)).to.eql([99, 29, 57, 100, 0]);
  });
});

describe('an attempt', () => {
  it('passes as soon as the goal is reached, and the game goes on', () => {
    const game = play(open(linesBoard, LONG), CLEAR);
    expect([game.grade, game.session.outcome, storedWork().counted.grade]).to.eql([1, null, 1]);
    expect(open(linesBoard, LONG).session.record).to.equal(game.session.record);
  });

  it('that is worse does not replace the best', () => {
    const game = play(open(linesBoard, { ...SPRINT, goal: 10 }), CLEAR);
    const { record } = game.session;
    game.newGame();
    play(game, WASTE);
    expect(storedWork().counted).to.include({ record, grade: 0.5, number: 1 });
  });

  it('under count: first is used up by giving up, but not before a move', () => {
    globalThis.recessGradebook = { count: 'first' };
    const first = open(linesBoard, LONG);
    first.newGame();
    play(first, WASTE).newGame();
    playOut(play(open(linesBoard, LONG), CLEAR), lines.bot('easy'));
    expect(storedWork().counted).to.include({ grade: 0, number: 1 });
  });

  it('in Sea Battle has a new fleet each time, the same for everyone', () => {
    const page = { solo: '', size: 5, fleet: '3', seed: 'w', goal: 3 };
    const game = open(battle, page);
    game.newGame();
    playOut(game, seaBattle.bot('easy')).newGame();
    play(game, { x: 0, y: 0 }).newGame();
    expect(told(game, 'game-start', 'seed')).to.eql(['w', 'w', 'w#2', 'w#3']);
    expect(open(battle, page).session.record).to.equal(game.session.record);
    game.set({ seed: 's'.repeat(200) });
    play(game, { x: 0, y: 0 }).newGame();
    expect(game.session.seed).to.equal(`${'s'.repeat(198)}#2`);
  });

  it('in real time is kept from its first tick', () => {
    const game = play(open(tankArena, { seed: 1, goal: 900 }), STILL);
    expect(storedWork().drafts[0].text).to.equal(game.session.record);
  });
});
