import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/tank-arena/index.ts';
import { readerFor } from '../../components/tank-arena/input/pad-layouts.ts';
import { tanks } from '../../games/index.ts';
import {
  choose,
  expectAccessible,
  find,
  findAll,
  mount,
  press,
  settled,
  textOf,
  until,
} from '../support/element.js';

const EMPTY = 'enemies="0" stray-shells="off"';
const arena = (attributes) => mount(`<tank-arena seed="1" ${attributes}></tank-arena>`);
const said = (game) => findAll(game, '[role=log] p').map((line) => line.textContent);

describe('a gamepad without the standard mapping', () => {
  const HAT_AT_REST = 9 / 7;
  const padOf = (axes, buttons = 12) => ({
    id: 'Unknown pad',
    index: 0,
    mapping: '',
    axes,
    buttons: Array.from({ length: buttons }, () => ({ pressed: false })),
  });

  /** Plugs a pad in with its axes at rest. The function returned moves some, and reads the way. */
  function plugIn(rest) {
    const read = readerFor(padOf(rest));
    read(padOf(rest));
    return (moved) => read(padOf(Object.assign([...rest], moved))).drive;
  }

  it('is not driven by an axis that rests at -1, even after it has been squeezed', () => {
    const move = plugIn([-1, -1, 0, -1]);
    for (const value of [-1, -0.5, 0, 0.5, 1, 0, -1])
      expect(move({ 0: value, 3: value })).to.equal(undefined);
  });

  it('is not driven by a trigger that reads 0 until its first squeeze', () => {
    const move = plugIn([0, 0, 0, 0, 0, 0]);
    for (const value of [-0.7, 1, -1]) expect(move({ 5: value })).to.equal(undefined);
  });

  it('drives by its stick, also one that was held over as the pad woke', () => {
    expect(plugIn([0, 0, -1])({ 0: -0.8, 1: 0.3 })).to.equal('left');
    const move = plugIn([1, 0, 0, 0]);
    for (let polls = 0; polls < 30; polls++) move({ 0: 0 });
    expect(move({ 0: 1 })).to.equal('right');
  });

  it('drives by a D-pad that is two axes', () => {
    const move = plugIn([0, 0, -1, 0, 0, -1, 0, 0]);
    const ways = [{ 6: -1 }, { 6: 1 }, { 7: -1 }, { 7: 1 }, {}].map(move);
    expect(ways).to.eql(['left', 'right', 'up', 'down', undefined]);
  });

  it('drives by a D-pad that is a hat', () => {
    const move = plugIn([0, 0, 0, -1, -1, 0, 0, 0, 0, HAT_AT_REST]);
    const ways = [-1, -3 / 7, 1 / 7, 5 / 7, HAT_AT_REST, 23 / 7].map((hat) => move({ 9: hat }));
    expect(ways).to.eql(['up', 'right', 'down', 'left', undefined, undefined]);
  });

  for (const [buttons, start] of [
    [11, 7],
    [12, 9],
  ]) {
    it(`starts, and does not fire, by button ${start} of ${buttons}`, async () => {
      const pad = padOf([-1, 0, 0, 0], buttons);
      navigator.getGamepads = () => [pad];
      const game = await arena(EMPTY);
      find(game, '.game').focus();
      pad.buttons[start].pressed = true;
      await until(() => game.view.tick > 5);
      expect([game.view.tanks[0].vx, game.view.shells.length]).to.eql([0, 0]);
      pad.axes[3] = 1;
      pad.buttons[0].pressed = true;
      await until(() => game.view.tanks[0].facing === 'down' && game.view.shells.length > 0);
    });
  }

  afterEach(() => delete navigator.getGamepads);
});

describe('binding a key', () => {
  async function fireField() {
    const game = await arena(EMPTY);
    await choose(game, 'Menu', 'Settings');
    const field = find(game, '[aria-label="Player 1: Fire"]');
    field.closest('details').open = true;
    field.focus();
    return { game, field };
  }

  for (const [code, name] of [
    ['ShiftLeft', 'Left Shift'],
    ['ShiftRight', 'Right Shift'],
  ]) {
    it(`takes ${name}, which then fires`, async () => {
      const { game, field } = await fireField();
      await press(code);
      expect(field.value).to.equal(name);
      await choose(game, 'Close', 'Start');
      await until(() => game.view.tick > 0);
      await press(code);
      await until(() => game.view.shells.length > 0);
    });
  }

  it('leaves by Shift+Tab, and binds nothing', async () => {
    const { game, field } = await fireField();
    const keys = () => findAll(game, '.bindings input').map(({ value }) => value);
    const before = keys();
    await sendKeys({ down: 'Shift' });
    await press('Tab');
    await sendKeys({ up: 'Shift' });
    expect(field.matches(':focus')).to.equal(false);
    expect(keys()).to.eql(before);
  });

  it('says at the field that a key cannot be bound, until one can', async () => {
    const { game, field } = await fireField();
    for (const key of ['Enter', 'Control', 'F2']) {
      await press(key);
      expect(textOf(game, '.bindings [role=alert]'), key).to.include('Press another');
      expect(field.ariaInvalid).to.equal('true');
      await expectAccessible(game);
      await press('KeyJ');
      expect([field.value, find(game, '.bindings [role=alert]')]).to.eql(['J', null]);
    }
  });
});

describe('the words of a tank game', () => {
  it('name no stage when the arena is won', async () => {
    const game = await arena('enemies="1" stray-shells="off" lives="9"');
    const bot = tanks.bot('expert', 1);
    await choose(game, 'Start');
    while (!game.outcome) game.play(bot(game.view));
    await until(() => said(game).includes('Victory!'));
    expect(said(game).join()).not.to.include('Stage');
  });

  it('give a duel’s lives as its score', async () => {
    const game = await arena('preset="duel" lives="3"');
    await choose(game, 'Start');
    await settled(game);
    expect(textOf(game, '[part=score]')).to.equal('Lives 3 : 3');
    expect(textOf(game, '[part=status]')).not.to.include('Score');
    await until(() => said(game).some((line) => line.startsWith('Lives 3 : 3')));
  });
});
