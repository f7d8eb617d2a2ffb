// The settings tell the truth, and help that was asked for in one game stays out of the next.
import { expect } from 'chai';
import '../../components/index.ts';
import { replay } from '../../games/index.ts';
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
  until,
} from '../support/element.js';

async function settingsOf(markup) {
  const game = await mount(markup);
  await choose(game, 'Menu', 'Settings');
  return game;
}

const presetOf = (game) => find(game, 'select').selectedOptions[0].textContent;
const starts = (game) => heard(game, 'game-start').length;

describe('the settings', () => {
  it('call changed rules Custom, and can reset them', async () => {
    const game = await settingsOf('<sea-battle></sea-battle>');
    expect(presetOf(game)).to.equal('Russian');
    await fill(game, 'Field size', '12');
    expect(presetOf(game)).to.equal('Custom');
    await choose(game, 'New game', 'Menu', 'Settings');
    expect([presetOf(game), game.view.rules.size]).to.eql(['Custom', 12]);
    await choose(game, 'Reset');
    expect(presetOf(game)).to.equal('Russian');
    await choose(game, 'New game');
    expect(game.view.rules.size).to.equal(10);
  });

  it('reset to the preset that was changed, and never to another', async () => {
    const game = await mount('<lines-board mode="menu"></lines-board>');
    await choose(game, 'Classic', 'Menu', 'Settings');
    expect([presetOf(game), buttonOf(game, 'Reset')]).to.eql(['Classic', undefined]);
    await fill(game, 'Colours', '6');
    await choose(game, 'Reset');
    expect(presetOf(game)).to.equal('Classic');
  });

  it('call each mode by its name on the start screen', async () => {
    for (const [tag, names] of [
      ['lines-board', ['Classic', 'Relaxed', 'Daily']],
      ['tank-arena', ['Easy', 'Arena', 'Classic arena', 'Duel', 'Daily']],
    ]) {
      const game = await mount(`<${tag} mode="menu"></${tag}>`);
      for (const name of names) {
        await choose(game, name, 'Menu', 'Settings');
        expect(presetOf(game)).to.equal(name);
        await choose(game, 'Close', 'Exit');
      }
    }
  });

  it('call the page’s own rules Custom too', async () => {
    expect(presetOf(await settingsOf('<lines-board preset="classic" colors="6">'))).to.equal(
      'Custom',
    );
  });

  for (const [tag, label, value, faulty, text] of [
    ['lines-board', 'Columns', '4', 'Columns', 'Columns: enter a whole number from 5 to 20.'],
    ['lines-board line="7"', 'Rows', '6', 'Balls in a line', 'Balls in a line: at most 6 with'],
    ['lines-board', 'New balls', '0', 'New balls', 'could never end'],
    ['tank-arena', 'Enemies ', '0', 'Enemies', 'could never end'],
    ['sea-battle', 'Ship lengths', 'big', 'Ship lengths', 'enter up to 20 whole numbers'],
    ['lines-board lang="ru"', 'Столбцов', '4', 'Столбцов', 'введите целое число от 5 до 20'],
  ]) {
    it(`say in sight, at the field, what is wrong with ${label.trim()} ${value}`, async () => {
      const game = await mount(`<${tag}>`);
      await choose(game, ...(game.lang ? ['Меню', 'Настройки'] : ['Menu', 'Settings']));
      const before = starts(game);
      await fill(game, label, value);
      await choose(game, game.lang ? 'Новая игра' : 'New game');
      const problem = find(game, '.dialog .problem');
      expect(problem.textContent).to.include(text);
      expect(problem.previousElementSibling.textContent).to.include(faulty);
      const [shown, body] = [problem, find(game, '#body')].map((node) =>
        node.getBoundingClientRect(),
      );
      expect(shown.top).to.be.within(body.top, body.bottom - shown.height + 1);
      expect(game.shadowRoot.activeElement.ariaInvalid).to.equal('true');
      expect(starts(game)).to.equal(before);
      await expectAccessible(game);
    });
  }

  it('leave a page free to have no new balls', async () => {
    const game = await settingsOf('<lines-board spawn="0"></lines-board>');
    expect([heard(game, 'game-error'), find(game, '.problem')]).to.eql([[], null]);
  });

  it('start the game on Enter', async () => {
    const game = await settingsOf('<lines-board></lines-board>');
    await click(find(game, 'summary'));
    find(game, '.dialog input').select();
    await press('7', 'Enter');
    expect([game.view.rules.columns, find(game, '.dialog')]).to.eql([7, null]);
  });

  it('ask before they drop changes', async () => {
    const game = await settingsOf('<lines-board></lines-board>');
    await fill(game, 'Columns', '7');
    await choose(game, 'Close', 'Back');
    expect(find(game, '.dialog input').value).to.equal('7');
    await press('Escape');
    await choose(game, 'Discard');
    expect([game.view.rules.columns, find(game, '.dialog')]).to.eql([10, null]);
  });

  it('give a rebound key to every arena on the page', async () => {
    const [one, other] = [await settingsOf('<tank-arena>'), await mount('<tank-arena>')];
    findAll(one, 'details')[1].open = true;
    find(one, '[aria-label="Player 1: Fire"]').focus();
    await press('KeyJ');
    await until(() => textOf(other, '.keys').includes('J Fire'));
  });
});

describe('help that the player turned on', () => {
  const assisted = (game) => replay(game.record).notes.assisted;
  const FLEET = { fleet: [{ x: 0, y: 0, length: 1, vertical: false }] };

  it('ends with the game, unless the page set it: the heat map', async () => {
    for (const attribute of ['', 'heat']) {
      const game = await mount(`<sea-battle size="5" fleet="1" ${attribute}></sea-battle>`);
      game.play(FLEET);
      if (!attribute) await choose(game, 'Menu', 'Heat map');
      game.newGame();
      game.play(FLEET);
      await settled(game);
      expect([game.heat, assisted(game)]).to.eql([!!attribute, !!attribute]);
    }
  });

  it('ends with the game: the tanks’ overlay', async () => {
    const game = await mount('<tank-arena></tank-arena>');
    await choose(game, 'Start', 'Menu', 'For learners', 'Inspect');
    await until(() => assisted(game));
    game.newGame();
    await until(() => game.view.tick > 2);
    expect(assisted(game)).to.equal(false);
  });
});
