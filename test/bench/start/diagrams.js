// A post with 200 diagrams, beside the same post with one. A task's time is the main thread's own
// processor time, which includes the slowdown but not other work on the machine.
import { median } from '../statistics.js';

const COUNT = 200;
const SCREENS = 10;
/** Each on its game's usual board. */
const DIAGRAMS = {
  'sea-battle': `heat marks="B1=a, D1=b green" diagram="..x......./.o......../......---./......-#-./...o..-#-./......---./.o......../.....o..../........o./..o......."`,
  'lines-board': `marks="H6-F5" diagram="..5...4../.7..2..46/...3.2.../.4..32..5/.1111..7./.6.2...1./...5.4..3/.2..5..6./..7....62"`,
  'tank-arena': `marks="G11" diagram="E.....E.....E/............./.##.%###%.##./.##..###..##./............./%%.##.@.##.%%/%..##...##..%/......#....../.###.###.###./..#..~~~..#../..#...@...#../.....###...../%%..1#B#2..%%"`,
};
const TRACED = ['disabled-by-default-devtools.timeline', '__metadata'];

/** The longest task of the page's main thread while `act` runs, in ms. */
async function longestTask(page, act) {
  await page.tracing.start({ categories: ['-*', ...TRACED] });
  await act();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return traceEvents
    .filter(({ name }) => name === 'RunTask')
    .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** Runs in the page: waits until it has nothing left to do. */
async function settle() {
  for (let turn = 0; turn < 5; turn++) await new Promise((idle) => requestIdleCallback(idle));
}

/** Runs in the page: goes down it a screen at a time. */
async function scrollDown(screens) {
  for (let screen = 0; screen < screens; screen++) {
    scrollBy(0, innerHeight);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
}

/** Runs in the page: the most nodes of any kind in one diagram, with those in its shadow root. */
function mostNodes() {
  const nodesIn = (node) =>
    [...node.childNodes, ...(node.shadowRoot ? [node.shadowRoot] : [])].reduce(
      (sum, child) => sum + nodesIn(child),
      1,
    );
  return Math.max(...[...document.querySelectorAll('[diagram]')].map(nodesIn));
}

/** Runs before the page's scripts, so that it counts before any of them tidies up. */
function countPrinted() {
  addEventListener('afterprint', () => {
    window.printed = [...document.querySelectorAll('[diagram]')].filter(({ shadowRoot }) =>
      shadowRoot.querySelector('.picture > *'),
    ).length;
  });
}

function read(phone, path) {
  return phone.visit(path, async (page, url) => {
    const opening = await longestTask(page, () => page.goto(url).then(() => page.evaluate(settle)));
    const scrolling = await longestTask(page, () => page.evaluate(scrollDown, SCREENS));
    return { opening, scrolling, nodes: await page.evaluate(mostNodes) };
  });
}

/** From the top of a post that has not been scrolled. */
function print(phone, path) {
  return phone.visit(path, async (page, url) => {
    await page.emulateCPUThrottling(null);
    await page.evaluateOnNewDocument(countPrinted);
    await page.goto(url);
    await page.pdf({ timeout: 0 });
    return page.evaluate(() => window.printed);
  });
}

export async function diagramRows(phone, { runs, tags }) {
  const rows = {};
  for (const tag of tags) {
    const section = `<p>Where next?</p><${tag} ${DIAGRAMS[tag]}>A position.</${tag}>`;
    for (const count of [1, COUNT]) {
      const path = phone.addPage(tag, section.repeat(count));
      const readings = [];
      while (readings.length < runs) readings.push(await read(phone, path));
      const middle = (name) => Math.round(median(readings.map((reading) => reading[name])));
      rows[`${count} of ${tag}`] = {
        'longest task opening, ms': middle('opening'),
        'scrolling, ms': middle('scrolling'),
        'nodes for each': middle('nodes'),
        printed: await print(phone, path),
      };
    }
  }
  return rows;
}
