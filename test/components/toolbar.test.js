// What stands on the toolbar, in the menu and on an ending.
import { expect } from 'chai';
import '../../components/index.ts';
import '../../components/tools/online/index.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import { buttonOf, choose, findAll, mount, playOut, settled } from '../support/element.js';

const GAMES = [
  ['lines-board', 'moves="2"', lines],
  ['lines-board', 'moves="2" goal="1" hints="off"', lines],
  ['sea-battle', 'solo size="5" fleet="2"', seaBattle],
  ['sea-battle', 'solo size="5" fleet="2" goal="25" seed="1"', seaBattle],
  ['tank-arena', 'ticks="5"', tanks],
];

const namesOf = (game, selector) =>
  findAll(game, selector)
    .filter((button) => button.checkVisibility() && !button.closest('.game-view[inert]'))
    .map(({ title, textContent }) => title || textContent.trim());

/** With the menu open too, since that is the same screen's. */
async function expectFewAndDistinct(game) {
  const expectDistinct = () => {
    const names = namesOf(game, 'button');
    expect(names).to.eql([...new Set(names)]);
    expect(namesOf(game, '[part=toolbar] > button:not([title=Menu])').length).to.be.within(1, 4);
  };
  await settled(game);
  expectDistinct();
  await choose(game, 'Menu');
  expectDistinct();
  await choose(game, 'Close');
}

describe('the toolbar', () => {
  for (const [tag, attributes, rules] of GAMES) {
    it(`has four buttons at most beside the menu, and no action stands twice: ${tag} ${attributes}`, async () => {
      const game = await mount(`<${tag} ${attributes}></${tag}>`);
      await expectFewAndDistinct(game);
      game.play(rules.bot('easy', 1)(game.view));
      await expectFewAndDistinct(game);
      await playOut(game, rules.bot('easy', 1));
      await expectFewAndDistinct(game);
      await expectFewAndDistinct(game);
      await choose(game, 'Exit');
      await expectFewAndDistinct(game);
    });
  }

  it('gives a dialog one way to close it', async () => {
    const game = await mount('<lines-board moves="1"></lines-board>');
    await playOut(game, lines.bot('easy', 1));
    for (const path of [['Share'], ['Close', 'Menu', 'Settings']]) {
      await choose(game, ...path);
      expect(namesOf(game, '.dialog button').filter((name) => name === 'Close')).to.have.length(1);
    }
  });

  it('leaves online play to the start screen’s own button', async () => {
    const game = await mount('<sea-battle mode="menu"></sea-battle>');
    expect(buttonOf(game, 'Online')).to.exist;
    await choose(game, 'Menu');
    expect(buttonOf(game, 'Invite a friend')).to.equal(undefined);
  });

  it('keeps the tools for learners one step behind the menu', async () => {
    for (const [tag, tool] of [
      ['lines-board', 'Path search'],
      ['tank-arena', 'Inspect'],
    ]) {
      const game = await mount(`<${tag}></${tag}>`);
      game.newGame();
      await choose(game, 'Menu');
      expect(buttonOf(game, tool)).to.equal(undefined);
      await choose(game, 'For learners', tool, 'Menu', 'For learners');
      expect(buttonOf(game, tool).ariaPressed).to.equal('true');
    }
  });
});
