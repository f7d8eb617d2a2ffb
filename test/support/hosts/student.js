// What a student does and sees in a gradebook's frame.
import { inflateSync, strFromU8 } from 'fflate';
import { choose, clickOn } from '../pages.js';
import { cellOf, show, until } from '../players.js';
import { waitIn } from '../waits.js';
import { inTime } from './server.js';

/** A game of one move. Completing the top row passes, the third row scores less, and else 0. */
export const GAME = `<lines-board seed="2" moves="1" goal="6" line="5"
  board="111.11./......./2222.../......./...12../......./......."></lines-board>`;
const MOVES = { 100: [3, 4, 3, 0], 83: [4, 4, 4, 2], 0: [3, 4, 6, 6] };

export const LAB =
  '<bot-lab game="sea-battle" solo size="5" fleet="2" games="2" seed="1" goal="25"></bot-lab>';
/** It passes in `LAB`. */
export const BOT = `function bot({ target }) {
  const y = target.findIndex((row) => row.includes('.'));
  return { x: target[y].indexOf('.'), y };
}`;

/** A page as a teacher would write it. */
export function assignment(tag = GAME, { count, lang = 'en', title = 'Week 3', scripts } = {}) {
  scripts ??= [/<([\w-]+)/.exec(tag)[1], 'gradebook'];
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Task</title>
    <script>globalThis.recessGradebook = ${JSON.stringify({ count })}</script>
    ${scripts.map((name) => `<script src="/dist/${name}.js" defer></script>`).join('')}
    <main><h1>${title}</h1>${tag}</main>`;
}

/** Plays `GAME` with the mouse for one of its three grades, and gives the record. */
export async function playFor(frame, percent) {
  const game = await frame.waitForSelector('lines-board');
  const [x, y, toX, toY] = MOVES[percent];
  await show(game);
  await game.evaluate((element) => element.outcome && element.newGame());
  await (await cellOf(game, 'board', { x, y })).click();
  await (await cellOf(game, 'board', { x: toX, y: toY })).click();
  await until(game, ({ outcome }) => outcome);
  return game.evaluate(({ record }) => record);
}

/** Nothing is touched in the frame for an hour. */
export const stayAway = (frame) =>
  frame.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });

export async function write(frame, code) {
  const lab = await frame.waitForSelector('bot-lab');
  await lab.evaluate((element, text) => ((element.code = text), element.updateComplete), code);
  return lab;
}

export async function measure(frame, code) {
  await choose(await write(frame, code), 'Measure');
}

export async function codeIs(frame, code) {
  await until(await frame.waitForSelector('bot-lab'), (lab, text) => lab.code === text, code);
}

/** Waits for the host's first answer. The game then starts anew, which a half-made move would not outlast. */
export const hostAnswers = (frame) =>
  waitIn(frame, () => globalThis[Symbol.for('recess-games:launch')]?.isHosted);

export const noticeOf = (frame) =>
  frame.evaluate(() => document.querySelector('.recess-gradebook')?.textContent ?? '');

/** Waits until gradebook.js tells the student something that matches. */
export const noticeSays = (frame, pattern) => inTime(() => noticeOf(frame), pattern);

export async function answer(frame, label) {
  const find = (text) =>
    [...document.querySelectorAll('.recess-gradebook button')].find(({ textContent }) =>
      textContent.includes(text),
    );
  await clickOn(await waitIn(frame, find, label));
}

/** The work in `suspend_data`, or in the `work` of a SPLICE state. */
export function workIn(text = '', record = text.split(' [work:')[0]) {
  const packed = text.replace(/^[^]*\[work:|\]$/g, '');
  const json = packed && strFromU8(inflateSync(Buffer.from(packed, 'base64')));
  return (
    json && JSON.parse(json, (key, value) => (key === 'text' && value === 0 ? record : value)).work
  );
}
