// The bytes and the time before a page shows its game or its cards, from a cold start.
import { median } from '../statistics.js';

const MODES = { 'sea-battle': 'normal', 'lines-board': 'classic', 'tank-arena': 'campaign' };

/** Runs before the page's scripts: notes the frame in which a host has drawn what is wanted. */
function watchFor(host, wanted) {
  window.shown = new Promise((resolve) => {
    (function look() {
      if (document.querySelector(host)?.shadowRoot?.querySelector(wanted))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    })();
  });
}

async function readVisit() {
  const time = await window.shown;
  const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  const early = files.filter(({ startTime }) => startTime < time);
  return {
    time,
    bytes: early.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    online: files.some(({ name }) => name.includes('/online.js')),
  };
}

function timeVisit(phone, path, sign) {
  return phone.visit(path, async (page, url) => {
    await page.evaluateOnNewDocument(watchFor, ...sign);
    await page.goto(url);
    return page.evaluate(readVisit);
  });
}

const boardOf = (tag) => [tag, '[part~=board]'];

/** The two take turns, so that other work on the machine slows both alike. */
async function besideOwnScript(phone, runs, tag, path, sign = boardOf(tag)) {
  const ownPage = phone.addPage(tag, `<${tag}></${tag}>`);
  const [own, ours] = [[], []];
  while (own.length < runs) {
    own.push(await timeVisit(phone, ownPage, boardOf(tag)));
    ours.push(await timeVisit(phone, path, sign));
  }
  const kilobytes = ([{ bytes }]) => Number((bytes / 1000).toFixed(1));
  const time = (visits) => Math.round(median(visits.map((visit) => visit.time)));
  return {
    kB: kilobytes(ours),
    'own script, kB': kilobytes(own),
    ms: time(ours),
    'own script, ms': time(own),
    times: Number((time(ours) / time(own)).toFixed(2)),
    'loads online.js': ours.some(({ online }) => online),
  };
}

export async function embedRows(phone, { runs, tags }) {
  const rows = {};
  for (const tag of tags)
    rows[`?embed=${tag}`] = await besideOwnScript(phone, runs, tag, `/index.html?embed=${tag}`);
  return rows;
}

export async function siteRows(phone, { runs, tags }) {
  const picture = ['game-picture', '.scene'];
  const rows = { arcade: await besideOwnScript(phone, runs, tags[0], '/index.html', picture) };
  for (const tag of tags) {
    const fragment = `#${tag}/${MODES[tag]}`;
    rows[fragment] = await besideOwnScript(phone, runs, tag, `/index.html${fragment}`);
  }
  return rows;
}
