import { expect } from 'chai';
import '../../components/index.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import {
  buttonOf,
  choose,
  errorsOf,
  expectAccessible,
  fill,
  find,
  heard,
  labelsOf,
  mount,
  playOut,
  progressFile,
  reload,
  textOf,
  until,
} from '../support/element.js';

const BOARD = 'board="1111./...../....1/...../....."';
const CLEAR = () => ({ from: { x: 4, y: 2 }, to: { x: 4, y: 0 } });
const WASTE = () => ({ from: { x: 4, y: 2 }, to: { x: 4, y: 4 } });
const sprint = (more) => `<lines-board ${BOARD} moves="1" seed="1" ${more}></lines-board>`;
const gradesOf = (game) => heard(game, 'game-end').map(({ grade }) => grade);

const LONG = `<lines-board ${BOARD} moves="3" seed="1" goal="5"></lines-board>`;

afterEach(() => delete globalThis.recessGradebook);

/** Gives what Copy copies, in the open Hand in. */
async function copyAs(game, name) {
  await fill(game, 'Your name', name);
  await choose(game, 'Copy');
  return (await until(() => find(game, '.copy'))).value;
}

async function gradeOf(markup, bot) {
  const game = await reload(markup);
  await playOut(game, (view) => bot(view, game));
  return gradesOf(game)[0];
}

describe('an assignment', () => {
  it('shows its task before the start, has no hints, and says how the student stands', async () => {
    const game = await mount('<sea-battle solo goal="1" seed="1"></sea-battle>');
    expect(textOf(game, '.task')).to.equal('Task: win with 1 shot 0 / 1');
    expect(game.hint()).to.equal(undefined);
    for (let shot = 0; shot < 2; shot++) game.play(seaBattle.bot('easy')(game.view));
    await until(() => textOf(game, '.task').endsWith('✗ 2 / 1'));
    expect(textOf(await mount('<tank-arena goal="500"></tank-arena>'), '.task')).to.contain(
      'score 500 or more',
    );
  });

  it('ends with the verdict, and hands the record in', async () => {
    const game = await mount(sprint('goal="5"'));
    await playOut(game, CLEAR);
    expect(textOf(game, '.grade')).to.equal('Passed: 100%.');
    expect(labelsOf(game, '.ending .primary')).to.eql(['Hand in']);
    await choose(game, 'Hand in');
    expect(await copyAs(game, 'Ann'))
      .to.match(/^\[Ann - Lines 1 \?embed=lines-board\/\S+\] /)
      .and.contain(game.record);
    await expectAccessible(game);
  });

  it('keeps the best attempt to hand in, after a worse one and a reload', async () => {
    const first = await mount(sprint('goal="7"'));
    await playOut(first, CLEAR);
    const { record } = first;
    expect(textOf(first, '.grade')).to.equal('Not passed: 71%.');
    expect(buttonOf(first, 'Hand in')).to.exist;
    await choose(first, 'Play again');
    await playOut(first, WASTE);
    expect(labelsOf(first, '.ending button')).to.contain('Hand in best (71%)');
    localStorage.clear();
    const game = await reload(sprint('goal="7"'));
    await choose(game, 'Hand in best (71%)');
    expect(await copyAs(game, 'Ann')).to.contain(`attempt=1] ${record}`);
    expect(buttonOf(await reload(sprint('goal="8"')), 'Hand in best (62%)')).to.equal(undefined);
  });

  it('passes as soon as the goal is reached, and the game goes on', async () => {
    const game = await mount(LONG);
    game.play(CLEAR());
    await choose(game, 'Passed: hand in');
    expect([game.outcome, textOf(game, '.task p')]).to.eql([
      null,
      'Task: score 5 or more ✓ 5 / 5 Passed. You may play on.',
    ]);
    await choose(game, 'Close');
    game.play(lines.bot('easy')(game.view));
    await choose(game, 'Passed: hand in');
    expect(await copyAs(game, 'Ann')).to.contain(game.record);
    const arena = await mount('<tank-arena seed="1" goal="1"></tank-arena>');
    while (arena.view.score === 0) arena.play(tanks.bot('expert')(arena.view));
    await until(() => buttonOf(arena, 'Passed: hand in'));
  });

  it('does not pass a bot’s game', async () => {
    const game = await mount(LONG);
    game.bot = (view) => (view.moves ? new Promise(() => {}) : CLEAR());
    await until(() => textOf(game, '.task').endsWith('5 / 5'));
    expect(textOf(game, '.task')).not.to.match(/✓|Passed/);
  });

  it('under count: first is used up by giving up, but not before a move', async () => {
    globalThis.recessGradebook = { count: 'first' };
    const first = await mount(LONG);
    await choose(first, 'New game');
    first.play(WASTE());
    await choose(first, 'New game');
    expect(textOf(first, '.dialog p')).to.equal('This attempt will end, graded as it stands: 0%.');
    await choose(first, 'New game');
    const game = await reload(LONG);
    game.play(CLEAR());
    await playOut(game, lines.bot('easy'));
    expect(textOf(game, '.grade')).to.equal('100%, but this attempt does not count.');
    await choose(game, 'Hand in (0%)');
    expect(await copyAs(game, 'Ann'))
      .to.contain('count=first')
      .and.contain('attempt=1]');
  });

  it('says which attempt is on', async () => {
    const game = await mount('<sea-battle solo size="5" fleet="3" seed="w" goal="3"></sea-battle>');
    game.play({ x: 0, y: 0 });
    game.newGame();
    await until(() => textOf(game, '.task span:last-child') === 'Attempt 2');
  });

  it('lets the next pupil start from the last one’s ending', async () => {
    const game = await mount(sprint('goal="9"'));
    while (!game.outcome) game.play(WASTE());
    await until(() => find(game, '.dialog .grade'));
    expect(game.shadowRoot.querySelectorAll('.pupil')).to.have.length(1);
    await choose(game, 'Not you?', 'Start clean');
    expect([game.view.moves, find(game, '.task button')]).to.eql([0, null]);
  });

  it('asks for the name once, and "Not you?" starts clean and erases nothing', async () => {
    let game = await mount(LONG);
    game.play(CLEAR());
    const { record } = game;
    await choose(game, 'Passed: hand in');
    expect([game.shadowRoot.activeElement.localName, buttonOf(game, 'Copy').ariaDisabled]).to.eql([
      'input',
      'true',
    ]);
    await copyAs(game, '  Zoë  "Z" [O’Neil], Jr. ');
    expect(textOf(await reload(sprint('goal="9"')), '.pupil bdi')).to.equal(
      'Zoë "Z" [O’Neil], Jr.',
    );

    await choose((game = await reload(LONG)), 'Not you?', 'Start clean');
    expect([game.view.moves, textOf(game, '.pupil bdi'), find(game, '.task button')]).to.eql([
      0,
      '',
      null,
    ]);
    expect(textOf(game, '.figures')).to.match(/Best 0$/);
    game.play(WASTE());
    game = await reload(LONG);
    expect([game.view.moves, game.view.score]).to.eql([1, 0]);
    await choose(game, 'Not you?');
    await expectAccessible(game);
    await choose(game, 'Continue: Zoë "Z" [O’Neil], Jr.');
    expect(game.record).to.equal(record);
    await choose(game, 'Passed: hand in');
    await copyAs(game, 'Bob Ray');
    expect(textOf(game, '.dialog')).to.contain('This is the work of Zoë');
    expect(textOf(game, '.pupil bdi')).to.contain('Zoë');
    await copyAs(game, 'Zoë Lee');
    expect(textOf(game, '.pupil bdi')).to.equal('Zoë Lee');
    expect(await progressFile()).not.to.match(/Zoë|Zo\\u00eb/);
  });

  it('on the daily challenge gives each pupil an attempt, and practice, of their own', async () => {
    const TASK = '<sea-battle mode="daily" goal="100"></sea-battle>';
    const shots = (game) => game.view.history.length;
    let game = await mount(TASK);
    await playOut(game, seaBattle.bot('easy'));
    await choose(game, 'New game');
    game.play({ x: 0, y: 0 });
    await choose(game, 'Not you?', 'Start clean');
    expect(shots(game)).to.equal(0);
    game.play({ x: 1, y: 1 });
    game = await reload(TASK);
    expect([shots(game), game.hint()]).to.eql([1, undefined]);
    await playOut(game, seaBattle.bot('normal'));
    await choose(game, 'New game');
    await playOut(game, seaBattle.bot('normal'));
    expect(gradesOf(game)).to.eql([1, null]);
    const days = Object.keys(JSON.parse(await progressFile()).items).filter((key) =>
      key.includes('daily'),
    );
    expect(days).to.have.length(1);

    await choose((game = await reload(TASK)), 'Not you?');
    find(game, '.pupils button').click();
    await until(() => shots(game) === 1);
    await playOut(game, seaBattle.bot('normal'));
    expect(gradesOf(game)).to.eql([null]);
  });

  it('is to win a puzzle, which like a duel refuses a goal', async () => {
    const puzzle = await mount(sprint('spawn="0" hints="off"'));
    expect(textOf(puzzle, '.task')).to.equal('Task: clear the board');
    for (const markup of [
      sprint('spawn="0" goal="5"'),
      '<tank-arena preset="duel" goal="5"></tank-arena>',
      '<lines-board mode="puzzles" goal="5"></lines-board>',
    ]) {
      expect(errorsOf(await mount(markup)).join()).to.contain('the task is to win');
    }
    expect(errorsOf(await mount(sprint('goal="0"'))).join()).to.contain('goal cannot be "0"');
  });
});

describe('the grade', () => {
  it('is null under the player’s own settings', async () => {
    const changed = await mount('<lines-board moves="1"></lines-board>');
    await choose(changed, 'Menu', 'Settings');
    await fill(changed, 'Colours', '3');
    await choose(changed, 'New game');
    await playOut(changed, lines.bot('easy'));
    expect(gradesOf(changed)).to.eql([null]);
  });

  it('is null for a seed that came in a challenge link', async () => {
    location.hash = new URLSearchParams({
      in: 'lines-board',
      challenge: lines.start({ seed: 'known' }).record,
    });
    expect(
      await gradeOf('<lines-board moves="1" goal="1"></lines-board>', lines.bot('easy')),
    ).to.equal(null);
  });
});
