import { expect } from 'chai';
import { writeRecord } from '../../games/core/record.ts';
import {
  buttonOf,
  choose,
  find,
  heard,
  mount,
  press,
  settled,
  unmount,
  until,
} from '../support/element.js';
import '../support/race-game/element.ts';

function recordOf(moves, options = {}) {
  const notes = { assisted: false, opponents: [] };
  return writeRecord({ game: 'race-game', edition: 1, options, seed: 's', notes }, moves, 1);
}

const RECORD = recordOf([...'12331']);

async function sharedLink(label) {
  const game = await mount(
    '<race-game seed="week 3" level="easy" head-start="8" storage="off"></race-game>',
  );
  game.play({ add: 3 });
  await choose(game, 'Share', label);
  const { value } = await until(() => find(game, '.copy'));
  unmount();
  return { link: value, record: game.record };
}

describe('a replay', () => {
  it('opens at a move, steps, scrubs and plays, and tells the page of no game', async () => {
    const game = await mount(`<race-game replay="${RECORD}" at="2"></race-game>`);
    expect(game.view.total).to.equal(3);
    await choose(game, 'Step forward');
    expect(game.view.total).to.equal(6);
    await choose(game, 'Step back', 'Step back');
    expect(game.view.total).to.equal(1);
    find(game, '[type=range]').focus();
    await press('Home');
    expect(game.view.total).to.equal(0);
    await choose(game, 'Speed 1×', 'Play');
    await until(() => game.outcome && buttonOf(game, 'Play'));
    expect(game.heard).to.eql([]);
    expect(game.play({ add: 1 }).reason).to.equal('replay');
  });

  it('is a still diagram without the toolbar, of the end unless told otherwise', async () => {
    const game = await mount(`<race-game replay="${RECORD}" toolbar="off"></race-game>`);
    expect([game.view.total, find(game, 'button')]).to.eql([10, null]);
    game.at = 1;
    expect(game.view.total).to.equal(1);
  });

  it('reports an opening move past the end, until it is put right', async () => {
    const game = await mount(`<race-game replay="${RECORD}" at="99"></race-game>`);
    expect(find(game, '[role=alert]').textContent).to.contain('at most 5');
    game.at = 2;
    await settled(game);
    expect(find(game, '[role=alert]')).to.equal(null);
  });

  it('shows progress on a long record, and lets the page run meanwhile', async () => {
    const record = recordOf(new Array(1_000_000).fill('1'), { finish: 2_000_000 });
    const game = await mount(`<race-game replay="${record}" at="999999"></race-game>`);
    expect(find(game, 'progress')).to.exist;
    await until(() => !find(game, 'progress'));
    expect(game.view.total).to.equal(999_999);
  });

  for (const [code, record] of [
    ['damaged-record', RECORD.slice(0, -2)],
    ['illegal-record', recordOf([...'129'])],
  ]) {
    it(`reports a ${code} and leaves a game to play`, async () => {
      const game = await mount(`<race-game replay="${record}"></race-game>`);
      const errors = heard(game, 'game-error');
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(find(game, '[role=alert]').textContent).to.contain(errors[0].message);
      expect(game.play({ add: 1 }).ok).to.equal(true);
    });
  }

  it('is offered at the end of a game, and leads back to it', async () => {
    const game = await mount('<race-game finish="1"></race-game>');
    game.play({ add: 1 });
    await choose(game, 'Watch', 'Back to the game');
    await until(() => buttonOf(game, 'Share'));
    expect(heard(game, 'game-end')).to.have.length(1);
  });
});

describe('a link', () => {
  it('replays the game in its own element alone, over a game that waits', async () => {
    const { link, record } = await sharedLink('Copy a replay link');
    const [game, other] = [
      await mount('<race-game players="2"></race-game>'),
      await mount('<race-game></race-game>'),
    ];
    game.play({ add: 2 });
    location.hash = new URL(link).hash;
    await until(() => game.record === record);
    expect(other.record).not.to.equal(record);
    await choose(game, 'Back to the game');
    expect(game.view.total).to.equal(2);
  });

  it('challenges to the same seed, rules and opponent', async () => {
    const { link, record } = await sharedLink('Copy a challenge link');
    location.hash = new URL(link).hash;
    const game = await mount('<race-game></race-game>');
    expect(game.view.total).to.equal(8);
    game.play({ add: 3 });
    expect(game.record).to.equal(record);
  });

  it('changes no rule of a graded page', async () => {
    location.hash = new URL((await sharedLink('Copy a challenge link')).link).hash;
    const game = await mount('<race-game hints="off" seed="exam"></race-game>');
    await settled(game);
    expect([game.view.total, heard(game, 'game-start')[0].seed]).to.eql([0, 'exam']);
  });
});
