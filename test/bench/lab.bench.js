// What Measure takes on each starter in JavaScript and in Python, side by side in Chromium,
// and what grading a class takes. It needs a build.
// With `--solutions`, it also measures the manual's Python solutions against their goals.
// Processor time is that of all the browser's processes, so other work on the machine adds little.
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browser.js';
import { gradePageOn, written } from '../support/grade-page.js';
import { EXERCISES } from '../support/manual.js';

const ROOT = join(import.meta.dirname, '../..');
const REPEATS = 3;
const CLASS_SIZE = 30;

const browser = await puppeteer.launch({ ...launchOptions('chrome'), protocolTimeout: 0 });
const session = await browser.target().createCDPSession();
console.log(await browser.version());

async function timed(work) {
  const spent = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const [before, start] = [await spent(), performance.now()];
  await work();
  return { wall: (performance.now() - start) / 1000, processor: (await spent()) - before };
}

const show = ({ wall, processor }) => `${wall.toFixed(1)} s (processor ${processor.toFixed(1)} s)`;
const median = (times) => times.toSorted((a, b) => a.wall - b.wall)[times.length >> 1];

const page = await browser.newPage();
for (const name of ['bot-lab', 'python'])
  await page.addScriptTag({ path: `${ROOT}/dist/${name}.js` });
// The sandboxed frame keeps the sandboxes' process, and so the count of its time, alive.
await page.evaluate(() => {
  document.body.innerHTML =
    '<iframe sandbox="allow-scripts" srcdoc="."></iframe><bot-lab></bot-lab>';
});
const measure = (properties) => timed(() => page.$eval('bot-lab', pressMeasure, properties));

console.log('Loading Python:', show(await measure({ codeLanguage: 'python', games: 1, moves: 1 })));
for (const game of ['lines', 'sea-battle', 'tanks']) {
  const times = {};
  for (const codeLanguage of ['javascript', 'python']) {
    const first = await measure({ game, codeLanguage, games: null, moves: null });
    const again = [];
    while (again.length < REPEATS) again.push(await measure({}));
    times[codeLanguage] = { 'with the built-in levels': first, 'the starter alone': median(again) };
  }
  for (const [what, javascript] of Object.entries(times.javascript)) {
    const python = times.python[what];
    const ratio = (kind) => (python[kind] / javascript[kind]).toFixed(1);
    console.log(
      `${game}, ${what}: JavaScript ${show(javascript)}, Python ${show(python)}:`,
      `${ratio('wall')} times (processor ${ratio('processor')})`,
    );
  }
}
await page.$eval(
  'bot-lab',
  (lab) => Object.assign(lab, { game: 'lines', codeLanguage: null }).updateComplete,
);
// Identical code would be measured only once.
const starter = await page.$eval('bot-lab', ({ code }) => code);
const bots = Array.from({ length: CLASS_SIZE }, (_, at) => [`S${at}.js`, `${starter}// ${at}`]);
const site = await browser.newPage();
await site.goto(`file://${ROOT}/index.html#grade`);
const grading = await gradePageOn(site);
await grading.paste('task', '<bot-lab game="lines">');
const time = await timed(async () => {
  await grading.drop(written(Object.fromEntries(bots)));
  await grading.table();
});
console.log(`Grading ${CLASS_SIZE} JavaScript starters for Lines:`, show(time));
await site.close();

for (const { id, attributes, python, goal, isBetter } of process.argv.includes('--solutions')
  ? EXERCISES
  : []) {
  const exercise = { codeLanguage: 'python', games: null, moves: null, fleet: null, ...attributes };
  await page.$eval('bot-lab', (lab, all) => Object.assign(lab, all).updateComplete, exercise);
  const code = (await page.$eval('bot-lab', (lab) => lab.code)) + python;
  const mean = await page.$eval('bot-lab', pressMeasure, { code });
  console.log(`The solution of "${id}": ${mean}, for a goal of ${goal}`);
  if (!isBetter(mean, goal)) process.exitCode = 1;
}
await browser.close();

/** Runs in the page, and gives the mean. */
async function pressMeasure(lab, properties) {
  await Object.assign(lab, properties).updateComplete;
  const buttons = [...lab.shadowRoot.querySelectorAll('button')];
  return new Promise((resolve) => {
    lab.addEventListener('lab-result', ({ detail }) => resolve(detail.mean), { once: true });
    buttons.find(({ textContent }) => textContent.trim() === 'Measure').click();
  });
}
