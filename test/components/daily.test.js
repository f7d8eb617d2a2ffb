import { expect } from 'chai';
import '../../components/index.ts';
import { lines, seaBattle } from '../../games/index.ts';
import {
  buttonOf,
  choose,
  clearStorage,
  find,
  heard,
  mount,
  playOut,
  reload,
  settled,
  textOf,
  until,
} from '../support/element.js';

const DAILY = '<sea-battle mode="daily"></sea-battle>';
const { now } = Date;

function setDate(day) {
  const shift = Date.parse(`2030-03-${day}T21:29:30`) - now();
  Date.now = () => now() + shift;
}

async function playOn(day) {
  setDate(day);
  const game = await reload(DAILY);
  await playOut(game, seaBattle.bot('normal'));
  return game;
}

beforeEach(() => setDate(10));
afterEach(() => {
  Date.now = now;
  delete navigator.share;
});

describe('the daily challenge', () => {
  for (const [tag, rules, mark] of [
    ['sea-battle', { solo: true }, 'Gold within 56 shots'],
    ['lines-board', { preset: 'classic', moves: 50 }, 'Bronze at 130 points'],
    ['tank-arena', { preset: 'run', map: 'random' }, 'Bronze at 5000 points'],
  ]) {
    it(`of ${tag} has the day’s game, its date and a mark to beat, and no hints`, async () => {
      const game = await mount(`<${tag} mode="daily"></${tag}>`);
      expect(game.view.rules).to.include(rules);
      expect(game.hint()).to.equal(undefined);
      expect(textOf(game, '.mode-bar')).to.contain(`Daily · Mar 10 ${mark}`);
      const { record } = game;
      await clearStorage();
      expect((await reload(`<${tag} mode="daily"></${tag}>`)).record).to.equal(record);
    });
  }

  it('resumes its attempt after a reload, with no undo', async () => {
    const first = await mount('<lines-board mode="daily"></lines-board>');
    first.play(lines.bot('normal')(first.view));
    const game = await reload('<lines-board mode="daily"></lines-board>');
    expect(game.record).to.equal(first.record);
    expect(game.undo()).to.equal(false);
  });

  it('counts the first attempt, and takes later ones for practice', async () => {
    const game = await playOn(10);
    const { score } = game.outcome;
    expect(textOf(game, '.ending')).to.contain('Streak: 1 day · Next in 2 h 3');
    await choose(game, 'Practice');
    expect(textOf(game, '.mode-bar')).to.contain('Practice');
    await playOut(game, () => game.hint());
    await choose(game, 'Exit');
    expect(buttonOf(game, 'Daily').textContent).to.contain(`Gold · ${score} shots`);
  });

  it('shows the next mark as each is passed, and ends with one benchmark', async () => {
    const game = await mount('<lines-board mode="daily"></lines-board>');
    const bot = lines.bot('expert', 1);
    const marks = new Map();
    while (!game.outcome) {
      marks.set(textOf(game, '.mode-bar span').split(' · ')[0], game.view.score);
      game.play(bot(game.view));
      await settled(game);
    }
    const [[first, last], [second]] = marks;
    expect([first, last < 130]).to.eql(['Bronze at 130 points', true]);
    expect(second).to.be.oneOf(['Silver at 156 points', 'Gold at 226 points']);
    await until(() => find(game, '.medal'));
    const { score } = game.outcome;
    expect(textOf(game, '.medal')).to.equal(score < 226 ? 'Silver' : 'Gold');
    expect(textOf(game, '.remarks').includes('To aim for: Gold')).to.equal(score < 226);
  });

  it('gives no medal for practice, and none beside a task’s grade', async () => {
    const game = await playOn(10);
    expect(textOf(game, '.medal')).to.equal('Gold');
    await choose(game, 'Practice');
    await playOut(game, seaBattle.bot('normal'));
    expect(find(game, '.medal')).to.equal(null);
    await clearStorage();
    const task = await reload('<sea-battle mode="daily" goal="20"></sea-battle>');
    await playOut(task, seaBattle.bot('normal'));
    expect([find(task, '.medal'), !!find(task, '.ending.lost')]).to.eql([null, true]);
  });

  it('with a goal, grades the first attempt alone', async () => {
    const game = await mount('<sea-battle mode="daily" goal="100"></sea-battle>');
    await playOut(game, seaBattle.bot('easy'));
    await choose(game, 'New game');
    await playOut(game, seaBattle.bot('easy'));
    expect(heard(game, 'game-end').map(({ grade }) => grade)).to.eql([1, null]);
  });

  it('with a goal, goes on the next day and with its log cleared, until it is given up', async () => {
    const TASK = '<sea-battle mode="daily" goal="100"></sea-battle>';
    const first = await mount(TASK);
    first.play({ x: 0, y: 0 });
    localStorage.removeItem('recess-games:sea-battle:daily:2030-03-10');
    setDate(11);
    const game = await reload(TASK);
    expect([game.record, game.hint()]).to.eql([first.record, undefined]);
    await choose(game, 'Today’s game', 'New game');
    expect(heard(game, 'game-start').at(-1).seed).to.equal('daily challenge 2030-03-11');
  });

  it('leads from the end of an earlier day’s game to today’s', async () => {
    const game = await mount(DAILY);
    game.play({ x: 0, y: 0 });
    setDate(11);
    await playOut(game, seaBattle.bot('normal'));
    await choose(game, 'Today’s game');
    expect(textOf(game, '.mode-bar')).to.contain('Daily · Mar 11');
    await choose(game, 'Menu', 'My games');
    expect(textOf(game, '.games p')).to.match(/^Daily Mar 10 won/);
  });

  it('does not give a second attempt to whoever gives the first up', async () => {
    const game = await mount(DAILY);
    game.play({ x: 0, y: 0 });
    await choose(game, 'New game');
    expect(textOf(game, '.dialog')).to.contain('Only the first attempt');
    await choose(game, 'New game');
    expect(textOf(game, '.mode-bar')).to.contain('Practice');
  });

  it('shares a few lines and a short link, by the share sheet', async () => {
    const shared = [];
    Object.defineProperty(navigator, 'share', {
      configurable: true,
      value: async ({ text }) => shared.push(text),
    });
    const game = await playOn(10);
    await choose(game, 'Share result');
    const [title, score, squares, link] = shared[0].split('\n');
    expect(title).to.equal('Sea Battle · Daily · Mar 10, 2030');
    expect(score).to.equal(`🥇 Gold · 48 shots · Skill ${seaBattle.review(game.record).skill}`);
    expect(squares).to.match(/^[⬜🟨🟧🟥]{10}$/u);
    expect(new URL(link).hash).to.equal('#sea-battle/daily');
    expect(find(game, 'textarea').value).to.equal(shared[0]);
  });
});
