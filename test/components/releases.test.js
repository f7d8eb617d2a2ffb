// What one release stores or offers, as another release meets it.
import { expect } from 'chai';
import '../../components/index.ts';
import { defineElement } from '../../components/element/define-element.ts';
import { ONLINE_SCRIPT, VERSION } from '../../components/features/online/handshake.ts';
import { Timeline } from '../../games/core/timeline.ts';
import { choose, find, findAll, heard, mount, textOf, unmount, until } from '../support/element.js';
import { definition } from '../support/race-game/definition.ts';
import { RaceGame } from '../support/race-game/element.ts';
import { bareRace } from '../support/race-game/race.ts';
import { rules as firstEdition } from '../support/race-game/rules.ts';
import { secondEdition } from '../support/race-game/second-edition.js';

/** The same game in a later release. An `id` gives both tags the same place on the page. */
customElements.define(
  'later-race',
  class extends RaceGame {
    static {
      this.describe(
        defineElement({ ...bareRace, features: definition.features, rules: secondEdition }),
      );
    }
  },
);

const race = (tag, attributes = '') => {
  unmount();
  return mount(`<${tag} id="race" players="2" ${attributes}></${tag}>`);
};
const keys = () => Object.keys(localStorage).sort();

describe('a later release, with a new option and a second edition', () => {
  it('resumes a saved game by its own edition, under the same keys', async () => {
    (await race('race-game')).play({ add: 2 });
    const before = keys();
    for (const attributes of ['', 'doubled="off"']) {
      expect((await race('later-race', attributes)).view.total).to.equal(2);
      expect(keys()).to.eql(before);
    }
    const game = await race('later-race');
    game.newGame();
    expect(game.view.total).to.equal(1);
  });

  it('shows the earlier results, but not under the new option', async () => {
    (await race('race-game', 'finish="3"')).play({ add: 3 });
    for (const [attributes, rows] of [
      ['finish="3"', 1],
      ['finish="3" doubled', 0],
    ]) {
      const game = await race('later-race', attributes);
      await choose(game, 'Menu', 'Statistics');
      expect(findAll(game, 'td b')).to.have.length(rows);
    }
  });

  it('opens an earlier record as a replay, as a link and as a challenge', async () => {
    const old = new Timeline(firstEdition, { preset: 'long' }, 's');
    const challenge = old.record;
    old.play({ add: 2 });
    expect((await race('later-race', `replay="${old.record}" at="1"`)).view.total).to.equal(2);
    location.hash = `in=race&replay=${old.record}`;
    expect((await race('later-race')).record).to.equal(old.record);
    location.hash = `in=race&challenge=${challenge}`;
    const game = await race('later-race');
    await until(() => game.view.rules.finish === 30);
    expect(game.view.rules.doubled).to.equal(false);
  });

  it('makes records that the earlier one calls newer', async () => {
    const { record } = new Timeline(secondEdition.previous, { doubled: true }, 's');
    const game = await race('race-game', `replay="${record}"`);
    expect(heard(game, 'game-error').map(({ code }) => code)).to.eql(['newer-record']);
  });
});

describe('the online script of another release', () => {
  const symbol = Symbol.for(ONLINE_SCRIPT);
  afterEach(() => delete globalThis[symbol]);

  it('is never called, and the author is told', async () => {
    globalThis[symbol] = { version: VERSION - 1, open: () => expect.fail('called it') };
    const [battle, lines] = [await mount('<sea-battle>'), await mount('<lines-board>')];
    const [error] = heard(battle, 'game-error');
    expect(error.code).to.equal('online-other-release');
    expect(textOf(battle, '[role=alert]'))
      .to.equal(error.message)
      .and.contain('different releases');
    expect([find(lines, '[role=alert]'), heard(lines, 'game-error')]).to.eql([null, []]);
  });
});
