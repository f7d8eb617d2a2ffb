import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/tank-arena/index.ts';
import {
  buttonOf,
  centreOf,
  choose,
  find,
  findAll,
  mount,
  press,
  textOf,
  unmount,
  until,
} from '../support/element.js';
import {
  arena,
  down,
  EMPTY,
  enter,
  frames,
  running,
  SPACE,
  stall,
  started,
  tankOf,
  up,
  waiting,
} from '../support/arena.js';
import { replace } from '../support/replace.js';

describe('the tank controls', () => {
  it('lets the later of two arrows win, and goes back to the earlier', async () => {
    const game = await started(EMPTY);
    const heading = () => frames(2).then(() => [tankOf(game).vx, tankOf(game).vy].map(Math.sign));
    await down('ArrowLeft');
    expect(await heading()).to.eql([-1, 0]);
    await down('ArrowDown');
    expect(await heading()).to.eql([0, 1]);
    await up('ArrowDown');
    expect(await heading()).to.eql([-1, 0]);
    await up('ArrowLeft');
    expect(await heading()).to.eql([0, 0]);
  });

  it('hears a tap shorter than a tick, but none made in a pause', async () => {
    const game = await started(EMPTY);
    await press('Enter', SPACE, 'Enter');
    await frames(1);
    expect(game.view.shells).to.have.length(0);
    await press(SPACE);
    await frames(1);
    expect(game.view.shells).to.have.length(1);
  });

  it('leaves letters and digits to the page when one person plays', async () => {
    const game = await started(EMPTY);
    const before = tankOf(game);
    const reached = [];
    game.addEventListener('keydown', ({ code }) => reached.push(code));
    await press('KeyW', 'KeyF', 'Digit1');
    await frames(3);
    expect(tankOf(game)).to.eql(before);
    await press('ArrowUp', SPACE);
    expect(reached).to.eql(['KeyW', 'KeyF', 'Digit1']);
  });

  it('gives two people a tank each, by physical keys in any layout', async () => {
    const game = await started(`${EMPTY} players="2"`);
    await press('ArrowLeft', 'KeyF');
    find(game, '.game').dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyS', key: 'ы' }));
    await frames(1);
    expect([0, 1].map((seat) => tankOf(game, seat).facing)).to.eql(['left', 'down']);
    expect(game.view.shells.map(({ player }) => player)).to.eql([1]);
  });

  it('rebinds keys, swaps one in use, and remembers them', async () => {
    const game = await arena(EMPTY);
    await choose(game, 'Menu', 'Settings');
    findAll(game, 'details')[1].open = true;
    find(game, '[aria-label="Player 1: Left"]').focus();
    await press('KeyJ', 'Enter');
    find(game, '[aria-label="Player 1: Fire"]').focus();
    await press('KeyF');
    expect(find(game, '[aria-label="Player 2: Fire"]').value).to.equal('Space');
    unmount();
    const later = await arena(EMPTY);
    expect(textOf(later, '.keys')).to.include('↑J↓→ Drive F Fire');
    await enter(later);
    await press('KeyJ', 'KeyF', 'ArrowLeft');
    await frames(1);
    expect(later.view.shells[0].vx).to.be.below(0);
  });

  it('pauses when the focus leaves, with no stuck key and no burst', async () => {
    const game = await started(EMPTY);
    const box = await mount('<input>');
    await down('ArrowRight');
    await frames(5);
    await press('Tab');
    await up('ArrowRight');
    expect(document.activeElement).to.equal(box);
    expect(textOf(game, '[role=log]')).to.include('Paused');
    stall(60_000);
    await choose(game, 'Continue');
    await frames(1);
    expect(game.view.tick).to.equal(6);
    expect(tankOf(game).vx).to.equal(0);
  });

  it('pauses a hidden game, but lets a demo go on without the focus', async () => {
    const game = await started();
    await frames(2);
    game.parentElement.style.translate = '-200vw';
    await until(() => buttonOf(game, 'Continue'));
    expect(waiting.size).to.equal(0);
    unmount();
    const demo = await arena('demo');
    await running();
    await frames(30);
    expect(demo.view.tick).to.equal(30);
    unmount();
    expect(waiting.size).to.equal(0);
  });

  it('starts, drives, fires and pauses from gamepads', async () => {
    const pads = [0, 1].map(() => ({
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    replace(navigator, 'getGamepads', () => [pads[0], null, pads[1]]);
    const game = await arena(`${EMPTY} players="2"`);
    find(game, '.game').focus();
    pads[0].buttons[9].pressed = true;
    await running();
    pads[0].buttons[9].pressed = false;
    pads[0].axes = [-0.9, 0.2];
    pads[1].buttons[13].pressed = pads[1].buttons[0].pressed = true;
    await frames(1);
    expect([0, 1].map((seat) => tankOf(game, seat).facing)).to.eql(['left', 'down']);
    expect(game.view.shells.map(({ player }) => player)).to.eql([1]);
    pads[1].buttons[9].pressed = true;
    await frames(1);
    await until(() => buttonOf(game, 'Continue'));
  });

  it('steers by where the stick is pressed, and stops when it is let go', async () => {
    const game = await started(EMPTY);
    find(game, '.pad').style.display = 'flex';
    find(game, '.stick').scrollIntoView({ block: 'nearest' });
    const [x, y] = centreOf(find(game, '.stick'));
    await sendMouse({ type: 'move', position: [x + 40, y + 10] });
    await sendMouse({ type: 'down' });
    await frames(2);
    expect(tankOf(game).vx).to.be.above(0);
    await sendMouse({ type: 'up' });
    await frames(1);
    expect(tankOf(game).vx).to.equal(0);
  });
});
