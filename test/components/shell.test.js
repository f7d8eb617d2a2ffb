import { expect } from 'chai';
import {
  buttonOf,
  choose,
  click,
  expectAccessible,
  fill,
  find,
  findAll,
  heard,
  mount,
  press,
  settled,
  textOf,
  unmount,
  until,
} from '../support/element.js';
import '../support/race-game/element.ts';

const add = (game, ...steps) =>
  steps.forEach((step) => expect(game.play({ add: step })).to.eql({ ok: true }));
const focused = (game) => game.shadowRoot.activeElement;

describe('the toolbar and dialog', () => {
  it('starts a new game at once, and says where the last one is until the next move', async () => {
    const game = await mount('<race-game players="2"></race-game>');
    await choose(game, 'New game');
    expect([heard(game, 'game-start').length, find(game, '.notice')]).to.eql([2, null]);
    add(game, 2);
    await choose(game, 'New game');
    expect([game.view.total, textOf(game, '.notice')]).to.eql([
      0,
      'Your last game is kept. My games',
    ]);
    add(game, 1);
    await settled(game);
    expect(find(game, '.notice')).to.equal(null);
  });

  it('remembers a change of settings', async () => {
    let game = await mount('<race-game players="2"></race-game>');
    add(game, 2);
    await choose(game, 'Menu', 'Settings');
    await fill(game, 'Rules', 'long');
    await choose(game, 'New game');
    expect(game.view.rules.finish).to.equal(30);
    unmount();
    game = await mount('<race-game players="2"></race-game>');
    expect(game.view.rules.finish).to.equal(30);
  });

  it('says which setting does not fit, and starts no game with it', async () => {
    const game = await mount('<race-game></race-game>');
    await choose(game, 'Menu', 'Settings');
    await fill(game, 'Finish', 'ten');
    expect(textOf(game, '.dialog .problem')).to.contain('Finish');
    await choose(game, 'New game');
    expect(heard(game, 'game-start')).to.have.length(1);
  });

  it('locks the rules with hints off', async () => {
    const game = await mount('<race-game hints="off"></race-game>');
    await choose(game, 'Menu', 'Settings');
    expect(find(game, 'fieldset').disabled).to.equal(true);
  });

  it('exits to the start screen and keeps the game', async () => {
    const game = await mount('<race-game players="2"></race-game>');
    add(game, 3);
    await choose(game, 'Exit');
    expect(heard(game, 'game-exit')).to.have.length(1);
    expect(find(game, '.game-view').inert).to.equal(true);
    await choose(game, 'Continue');
    expect(game.view.total).to.equal(3);
    expect(focused(game).role).to.equal('gridcell');
  });

  it('moves the focus into a dialog and back to the board', async () => {
    const game = await mount('<race-game></race-game>');
    await choose(game, 'How to play');
    expect(focused(game).closest('.dialog')).to.exist;
    await press('Escape');
    expect(find(game, '.dialog')).to.equal(null);
    expect(focused(game).role).to.equal('gridcell');
  });

  it('takes no focus from the page when a game ends by itself', async () => {
    const game = await mount('<race-game demo></race-game><input aria-label="Note">');
    game.nextElementSibling.focus();
    await until(() => find(game, '.dialog'));
    expect(document.activeElement).to.equal(game.nextElementSibling);
  });

  it('plays a grid by arrows and Enter, with one tab stop, and announces it', async () => {
    const game = await mount('<race-game players="2"></race-game>');
    await click(find(game, '[part=cell]'));
    await press('End', 'ArrowRight', 'ArrowDown', 'Enter', 'ArrowLeft', ' ');
    expect(game.view.total).to.equal(6);
    expect(findAll(game, '[part=cell][tabindex="0"]')).to.have.length(1);
    expect(findAll(game, '[role=log] p').map((line) => line.textContent)).to.eql([
      '1 point',
      '4 points',
      '6 points',
    ]);
  });

  it('hides the toolbar when told to', async () => {
    const game = await mount('<race-game toolbar="off"></race-game>');
    expect(buttonOf(game, 'Menu')).to.equal(undefined);
  });

  for (const theme of ['light', 'dark']) {
    it(`passes axe in every shared dialog, ${theme}`, async () => {
      const game = await mount(
        `<race-game theme="${theme}" players="2" finish="3" exact="maybe"></race-game>`,
      );
      add(game, 3);
      await until(() => find(game, '.dialog'));
      await expectAccessible(game);
      const paths = [
        ['Share', 'Copy the record'],
        ['Close', 'Menu'],
        ['Statistics'],
        ['Close', 'Menu', 'Settings'],
        ['Close', 'Result', 'Watch'],
        ['Menu', 'Exit'],
      ];
      for (const path of paths) {
        await choose(game, ...path);
        await expectAccessible(game);
      }
    });
  }
});
