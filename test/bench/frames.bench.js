// What a frame of <tank-arena> costs in Chromium, on the built script. Times are the main thread's
// own CPU time, so other work on the machine does not count; frame rates are by the wall clock.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browser.js';
import { meanAndError } from './statistics.js';

const SCRIPT = join(import.meta.dirname, '../../dist/tank-arena.js');
const SAMPLES = 8;
const ENDLESS = 'seed="1" lives="99" enemies="100000" storage="off"';
const CROWD = 'at-once="1000" spawn-ticks="0" field-width="1280" field-height="960"';
const SCENES = {
  'baseline: a loop that only clears a canvas': '',
  'arena, keys held': `<tank-arena ${ENDLESS}></tank-arena>`,
  'campaign, keys held': `<tank-arena ${ENDLESS} preset="campaign" stage="2"></tank-arena>`,
  'run, a boss, keys held': `<tank-arena ${ENDLESS} preset="run" stage="15"></tank-arena>`,
  'waves, keys held': `<tank-arena ${ENDLESS} preset="waves" stage="8"></tank-arena>`,
  'arena, the expert bot driving': `<tank-arena ${ENDLESS} demo></tank-arena>`,
  '1,000 tanks on screen': `<tank-arena ${ENDLESS} ${CROWD} style="--recess-max-width: 1298px"></tank-arena>`,
};

const browser = await puppeteer.launch(launchOptions('chrome'));
console.log(await browser.version());

async function open(markup, prepare) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1340, height: 1100 });
  await page.setContent(`<!doctype html>${markup}`);
  await page.evaluate(prepare);
  await page.addScriptTag({ path: SCRIPT });
  return page;
}

function countFrames() {
  const request = requestAnimationFrame;
  window.framesRun = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.framesRun++;
      callback(time);
    });
}

function clearCanvasForEver() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const context = Object.assign(canvas, { width: 640, height: 480 }).getContext('2d');
  (function frame() {
    context.fillRect(0, 0, 640, 480);
    requestAnimationFrame(frame);
  })();
}

async function timeFrames(markup) {
  const page = await open(markup, countFrames);
  if (!markup) await page.evaluate(clearCanvasForEver);
  else if (!markup.includes('demo')) {
    await page.locator('tank-arena >>> .title .primary').click();
    await page.keyboard.down('Space');
    await page.keyboard.down('ArrowUp');
  }
  const client = await page.createCDPSession();
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await client.send('Performance.getMetrics');
    const values = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return { ...values, frames: await page.evaluate(() => window.framesRun) };
  };
  await sleep(6000);
  const readings = [await read()];
  while (readings.length <= SAMPLES) readings.push(await sleep(1500).then(read));
  const each = (ratio) =>
    readings.slice(1).map((now, index) => ratio((name) => now[name] - readings[index][name]));
  const msAFrame = (name) => meanAndError(each((gain) => (1000 * gain(name)) / gain('frames')));
  const tanks = await page.evaluate(() => document.querySelector('tank-arena')?.view.tanks.length);
  await page.close();
  return {
    'script, ms': msAFrame('ScriptDuration'),
    'main thread, ms': msAFrame('TaskDuration'),
    'frames a second': meanAndError(
      each((gain) => gain('frames') / gain('Timestamp')),
      1,
    ),
    tanks: tanks ?? 0,
  };
}

/** Frames come from the benchmark, five ticks apart, so that half an hour passes quickly. */
function takeOverFrames() {
  let next;
  let time = 1;
  window.requestAnimationFrame = (callback) => ((next = callback), 1);
  window.playUntil = async (tick) => {
    const game = document.querySelector('tank-arena');
    while (game.view.tick < tick && !game.outcome) {
      for (let frame = 0; frame < 60; frame++) await next?.((time += 5000 / 60));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return game.view.tick;
  };
}

async function watchMemory() {
  const markup = `<tank-arena ${ENDLESS} demo style="width: 340px"></tank-arena>`;
  const page = await open(markup, takeOverFrames);
  const client = await page.createCDPSession();
  const weigh = async () => {
    await client.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes } = await page.metrics();
    return { 'heap, MB': (JSHeapUsedSize / 1e6).toFixed(2), nodes: Nodes };
  };
  const rows = {};
  for (const minutes of [5, 10, 20, 30]) {
    const ticks = await page.evaluate((tick) => window.playUntil(tick), minutes * 3600);
    rows[`${minutes} minutes`] = { ticks, ...(await weigh()) };
  }
  await page.$eval('tank-arena', (game) => game.newGame());
  return { ...rows, 'record dropped': { ticks: 0, ...(await weigh()) } };
}

try {
  const rows = {};
  for (const [name, markup] of Object.entries(SCENES)) rows[name] = await timeFrames(markup);
  console.table(rows);
  console.table(await watchMemory());
} finally {
  await browser.close();
}
