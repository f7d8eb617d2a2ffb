// For tests of <tank-arena>. They are the display: a frame comes only when one of them asks for it.
import { sendKeys } from '@web/test-runner-commands';
import { tanks } from '../../games/index.ts';
import { find, mount, press, settled, until } from './element.js';
import { replace } from './replace.js';

/** Firefox's driver knows this key only by its character. */
export const SPACE = ' ';
export const IDLE = { drive: null, fire: false };
/** Nothing on the field but the players. */
export const EMPTY = 'enemies="0" stray-shells="off"';
/** One enemy, which comes down a corridor into the player's fire. */
export const CORRIDOR = 'enemies="1" stray-shells="off" map="@@E@@/@@.@@/@@.@@/@@.@@/@@1@@"';

/** The callbacks that wait for a frame. */
export const waiting = new Map();
let requests = 0;
let now = 1;

beforeEach(() => {
  replace(window, 'requestAnimationFrame', (callback) => {
    waiting.set(++requests, callback);
    return requests;
  });
  replace(window, 'cancelAnimationFrame', (request) => waiting.delete(request));
});

export async function frames(count, hertz = 60) {
  for (let frame = 0; frame < count; frame++) {
    // A hair late, so that rounding never leaves a tick for the next frame.
    now += 1000 / hertz + 1e-6;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
    await null;
  }
}

/** Lets time pass with no frame, as on a busy machine. */
export function stall(ms) {
  now += ms;
}

export const running = () => until(() => waiting.size > 0, 'a frame to be asked for');
export const arena = (attributes = '') => mount(`<tank-arena seed="1" ${attributes}></tank-arena>`);
export const tankOf = (game, seat = 0) => game.view.tanks.find(({ player }) => player === seat);
export const picture = (game) => find(game, 'canvas').toDataURL();
export const down = (key) => sendKeys({ down: key });
export const up = (key) => sendKeys({ up: key });

export async function enter(game) {
  find(game, '.game').focus();
  await press('Enter');
  await running();
  return game;
}

export const started = async (attributes) => enter(await arena(attributes));

/** Lets the expert play, through the page's interface, until something is so. */
export function playUntil(game, done) {
  const bot = tanks.bot('expert', 1);
  while (!done() && !game.outcome) game.play(bot(game.view));
  return settled(game);
}
