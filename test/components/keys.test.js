// Which keys an element takes, and which it leaves to the browser and the page.
import { expect } from 'chai';
import '../../components/index.ts';
import { choose, find, mount, press, settled, until } from '../support/element.js';

const MODIFIERS = ['ctrlKey', 'altKey', 'metaKey'];
const TANKS = '<tank-arena seed="1" enemies="0" stray-shells="off"></tank-arena>';

/** Made up, since the browser would act on a real shortcut. Whether it reaches the page untouched. */
function passes(target, key, more) {
  const event = new KeyboardEvent('keydown', {
    ...{ key, code: key, bubbles: true, composed: true, cancelable: true },
    ...more,
  });
  let isHeard = false;
  const hear = () => (isHeard = true);
  document.addEventListener('keydown', hear);
  target.dispatchEvent(event);
  document.removeEventListener('keydown', hear);
  return isHeard && !event.defaultPrevented;
}

/** Those of the keys that are taken with one of the modifiers. */
const takenShortcuts = (target, keys) =>
  MODIFIERS.flatMap((modifier) =>
    keys
      .filter((key) => !passes(target, key, { [modifier]: true }))
      .map((key) => `${modifier} ${key}`),
  );

async function openSettings(markup) {
  const game = await mount(markup);
  await choose(game, 'Menu', 'Settings');
  return game;
}

describe('a key with Ctrl, Alt or Cmd', () => {
  it('passes a board, but for the two that go to its corners', async () => {
    const game = await mount('<lines-board seed="1"></lines-board>');
    const cell = find(game, '[role=gridcell]');
    const keys = ['PageDown', 'PageUp', 'ArrowLeft', 'Enter', ' ', 'Home', 'End'];
    expect(takenShortcuts(cell, keys)).to.eql(['ctrlKey Home', 'ctrlKey End']);
  });

  it('passes a selected ball', async () => {
    const game = await mount('<lines-board seed="1"></lines-board>');
    const { from } = game.hint();
    const cell = find(game, '[role=grid]').children[from.y].children[from.x];
    cell.focus();
    if (cell.ariaSelected !== 'true') await press('Enter');
    expect([takenShortcuts(cell, ['Escape']), passes(cell, 'Escape')]).to.eql([[], false]);
  });

  it('passes a ship that is being placed', async () => {
    const game = await mount('<sea-battle size="5" fleet="2"></sea-battle>');
    await choose(game, 'Shuffle');
    const cell = find(game, '[role=gridcell][aria-label*=ship i]');
    cell.focus();
    expect([takenShortcuts(cell, ['r', 'Delete']), passes(cell, 'Delete')]).to.eql([[], false]);
  });

  it('passes a dialog and its controls', async () => {
    const game = await openSettings(TANKS);
    const keys = ['PageDown', 'Enter', ' ', 'Escape', 'k'];
    for (const selector of ['', 'button', 'select', '[inputmode]', '.bindings input']) {
      expect(takenShortcuts(find(game, `.dialog ${selector}`), keys), selector).to.eql([]);
    }
    await settled(game);
    expect(find(game, '.dialog')).not.to.equal(null);
  });

  it('stays in a text field if it edits or types there', async () => {
    const field = find(await openSettings(TANKS), '.dialog [inputmode]');
    expect([
      passes(field, 'м', { code: 'KeyV', ctrlKey: true }),
      passes(field, '@', { code: 'KeyL', altKey: true }),
    ]).to.eql([false, false]);
  });

  it('is no second half of a double press', async () => {
    const game = await openSettings(TANKS);
    passes(find(game, '.dialog'), 'Escape');
    await settled(game);
    expect(passes(find(game, '.game'), 'Escape', { ctrlKey: true, repeat: true })).to.equal(true);
  });
});

it('a tank stops for a key that is let go under Cmd, for which macOS sends no keyup', async () => {
  const game = await mount(TANKS);
  await choose(game, 'Start');
  const ticks = (count) => {
    const { tick } = game.view;
    return until(() => game.view.tick >= tick + count);
  };
  const facing = () => game.view.tanks.find(({ player }) => player === 0)?.facing;
  passes(find(game, '.game'), 'ArrowLeft');
  await until(() => facing() === 'left');
  passes(find(game, '.game'), 'Meta', { metaKey: true });
  // A tap lasts one tick. A key that was still held would then turn the tank back.
  passes(find(game, '.game'), 'ArrowRight');
  find(game, '.game').dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowRight' }));
  await ticks(5);
  expect(facing()).to.equal('right');
});

it('Enter on a drop-down neither closes Settings nor starts a game', async () => {
  const game = await openSettings('<lines-board></lines-board>');
  const { record } = game;
  passes(find(game, '.dialog select'), 'Enter');
  await settled(game);
  expect([!!find(game, '.dialog select'), game.record]).to.eql([true, record]);
});
