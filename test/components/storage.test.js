import { expect } from 'chai';
import { choose, find, findAll, mount, reload, textOf, until } from '../support/element.js';
import { written } from '../support/archive.js';
import '../support/race-game/element.ts';

const TWO = '<race-game players="2" finish="4"></race-game>';

async function results(game) {
  await until(() => find(game, '.dialog'));
  await choose(game, 'Close', 'Menu', 'Statistics');
  return findAll(game, 'td:nth-child(2)').map((cell) => cell.textContent.trim());
}

function finish(game, ...steps) {
  for (const add of steps) game.play({ add });
  expect(game.outcome).not.to.equal(null);
}

describe('a saved game', () => {
  it('belongs to one element of the page', async () => {
    (await mount(TWO)).play({ add: 2 });
    expect((await reload(TWO.replace('>', ' id="b">'))).view.total).to.equal(0);
    expect((await reload(TWO)).view.total).to.equal(2);
  });

  it('is not replaced by a game that began with storage off, or outside the page', async () => {
    (await mount(TWO)).play({ add: 2 });
    const consenting = await reload(TWO.replace('>', ' storage="off">'));
    consenting.storage = true;
    consenting.play({ add: 1 });
    Object.assign(document.createElement('race-game'), { players: 2, finish: 4 }).play({ add: 3 });
    expect((await reload(TWO)).view.total).to.equal(2);
  });

  it('that is damaged is told of', async () => {
    (await mount(TWO)).play({ add: 2 });
    await written();
    localStorage.setItem(localStorage.key(0), '{');
    const game = await reload(TWO);
    expect(textOf(game, '.notice')).to.contain('left in place');
    game.play({ add: 1 });
    expect(find(await reload(TWO), '.notice')).to.equal(null);
  });
});

describe('best results', () => {
  it('gather from two elements that were open at once, best first', async () => {
    const [one, other] = [await mount(TWO), await mount(TWO)];
    finish(one, 1, 1, 2);
    finish(other, 2, 2);
    expect(await results(one)).to.eql(['2 Player 2 won', '3 Player 1 won']);
  });

  it('mark a game that had help', async () => {
    const game = await mount('<race-game finish="1"></race-game>');
    game.bot = () => ({ add: 1 });
    expect((await results(game))[0]).to.match(/^1\s+with help$/);
  });
});

describe('storage', () => {
  it('is never touched when off, or by a replay; results last for the page', async () => {
    const descriptor = Object.getOwnPropertyDescriptor(window, 'localStorage');
    const { transaction } = IDBDatabase.prototype;
    let touches = 0;
    IDBDatabase.prototype.transaction = () => touches++;
    Object.defineProperty(window, 'localStorage', { configurable: true, get: () => touches++ });
    try {
      const game = await mount(TWO.replace('>', ' storage="off">'));
      finish(game, 2, 2);
      expect(await results(game)).to.eql(['2 Player 2 won']);
      await mount(`<race-game replay="${game.record}" at="2"></race-game>`);
    } finally {
      Object.defineProperty(window, 'localStorage', descriptor);
      IDBDatabase.prototype.transaction = transaction;
    }
    expect(touches).to.equal(0);
  });
});
