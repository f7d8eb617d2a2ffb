// The built bot-lab.js as a page's only script: where it runs, and what a bot cannot do there.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { beginnersFiles, differencesIn } from '../../support/beginners/index.js';
import { measureWith, savedBy, waitForText } from '../../support/lab-pages.js';
import { choose, fileUrl, useBrowser, useServer } from '../../support/pages.js';

const open = useBrowser(process.env.TEST_BROWSER);
const serve = useServer();
const SMALL_LAB = '<bot-lab games="2" moves="3"></bot-lab>';
const pageWith = (markup, script = '/dist/bot-lab.js') =>
  `<!doctype html><meta charset="utf-8"><script src="${script}"></script>${markup}`;

async function run(lab, code) {
  await lab.evaluate((element, text) => (element.code = text), code);
  await choose(lab, 'Measure');
}

describe('bot-lab.js', () => {
  it('brings the game on screen when Watch is pressed on a phone', async () => {
    const viewport = { width: 360, height: 740 };
    const page = await open(serve('/phone.html', pageWith('<bot-lab></bot-lab>')), { viewport });
    const lab = await page.$('bot-lab');
    await choose(lab, 'Watch');
    await waitForText(lab, 'status', /is playing/);
    await page.waitForFunction(
      ({ shadowRoot }) => {
        const { height, bottom } = shadowRoot.querySelector('[part=game]').getBoundingClientRect();
        return height > 300 && bottom <= innerHeight + 1;
      },
      {},
      lab,
    );
  });

  it('works from a file, keeps the draft over a reload, and finds an error’s line', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'recess-lab-'));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'lab.html'), pageWith(SMALL_LAB, fileUrl('dist/bot-lab.js')));
    const page = await open(pathToFileURL(join(folder, 'lab.html')).href);
    let lab = await page.$('bot-lab');
    await choose(lab, 'Measure');
    await waitForText(lab, 'status', /Your bot’s mean is/);

    await (await lab.$('>>> .cm-line:nth-child(3)')).click();
    await page.keyboard.press('End');
    await page.keyboard.type('\nmissing;');
    await page.reload();
    lab = await page.$('bot-lab');
    await choose(lab, 'Watch');
    await waitForText(lab, 'status', /Error in line 4: ReferenceError: missing is not defined/);
  });

  it('shows an older tab what a newer one has written, before it can type over it', async () => {
    const url = serve('/tabs.html', pageWith(SMALL_LAB));
    const older = await open(url);
    const newer = await open(url, { beside: older });
    const type = async (page, text) => {
      await page.bringToFront();
      await page.click('bot-lab >>> .cm-line');
      await page.keyboard.type(text);
    };
    await type(newer, 'NEW');
    await waitForText(await older.$('bot-lab'), 'editor', /NEW/);
    await type(older, 'OLD');
    await newer.reload();
    const code = await newer.$eval('bot-lab', (lab) => lab.code);
    assert.deepEqual(code.match(/NEW|OLD/g).sort(), ['NEW', 'OLD']);
  });

  it('keeps the site’s game and its draft over a reload', async () => {
    const page = await open(`${fileUrl('index.html')}#lab`);
    await choose(await page.waitForSelector('lab-picker'), 'Sea Battle');
    await (await page.waitForSelector('lab-picker >>> .cm-line', { visible: true })).click();
    await page.keyboard.type('MINE');
    await page.reload();
    await page.waitForSelector('lab-picker >>> .cm-line', { visible: true });
    const [game, code] = await page.$eval('lab-picker >>> bot-lab', (lab) => [lab.game, lab.code]);
    assert.deepEqual([game, code.includes('MINE')], ['sea-battle', true]);
  });

  it('shows the site’s chart or game beside the editor on a laptop, with no scrolling', async () => {
    const viewport = { width: 1280, height: 800 };
    const page = await open(`${fileUrl('index.html')}#lab`, { viewport });
    await page.waitForSelector('lab-picker >>> .cm-line', { visible: true });
    const lab = await page.$('lab-picker >>> bot-lab');
    const boxOf = async (selector) => (await lab.$(`>>> ${selector}`)).boundingBox();
    const editor = await boxOf('[part=editor]');

    await measureWith(lab, { games: 2, moves: 3 });
    const chart = await boxOf('[part=chart]');
    assert.deepEqual([await page.evaluate(() => scrollY), chart.y], [0, editor.y]);
    assert.ok(chart.y + chart.height <= viewport.height);

    await choose(lab, 'Watch');
    await waitForText(lab, 'status', /Game over/);
    const { y } = await boxOf('[part=game]');
    assert.equal(y, (await boxOf('[part=editor]')).y);
  });

  it('does not pull back a reader who has scrolled away from a run', async () => {
    // Without anchoring, by which the browser itself scrolls when the lab's height changes.
    const markup = `<body style="height: 6000px; overflow-anchor: none">${SMALL_LAB}`;
    const page = await open(serve('/long.html', pageWith(markup)));
    const lab = await page.$('bot-lab');
    await run(lab, 'function bot() { console.log("begun"); for (;;); }');
    await waitForText(lab, 'console', /begun/);
    await page.evaluate(() => scrollTo(0, 3000));
    await waitForText(lab, 'status', /no move in 3 seconds/);
    assert.equal(await page.evaluate(() => scrollY), 3000);
  });

  it('is framed by ?embed with a starter, reports to its parent, and hands in a file', async () => {
    const starter =
      '// <b>&é\nconst bot = ({ history: { length } }) => ({ x: length % 5, y: length / 5 | 0 });\n';
    const query = new URLSearchParams({
      ...{ embed: 'bot-lab', game: 'sea-battle', solo: '', size: 5, fleet: 1, games: 2, goal: 25 },
      ...{ starter, onclick: 'alert(1)' },
    });
    const page = await open(
      serve(
        '/course.html',
        `<script>onmessage = ({ data }) => data.type === 'lab-result' && (self.result = data);</script>
        <iframe src="/index.html?${query}" width="900" height="850"></iframe>`,
      ),
    );
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.waitForSelector('bot-lab >>> .cm-line', { visible: true });
    const lab = await frame.$('bot-lab');
    assert.equal(await lab.evaluate((element) => element.getAttribute('onclick')), null);
    await choose(lab, 'Measure');
    const { source, code, grade } = await (
      await page.waitForFunction(() => self.result)
    ).jsonValue();
    assert.deepEqual([source, code, grade], ['recess-games', starter, 1]);
    await choose(lab, 'Hand in');
    await page.keyboard.type('Иван Ли');
    const { name, text } = await savedBy(lab, 'Save to a file');
    assert.deepEqual(
      [name, text.replace(/^\/\/ \[Иван Ли .*\]\n/, '')],
      ['Иван Ли - Bot lab.js', starter],
    );
  });

  it('saves the scores as CSV, with a seed that looks like a formula as text', async () => {
    const markup = '<bot-lab game="sea-battle" size="5" fleet="2" seed="=A1" games="2"></bot-lab>';
    const lab = await (await open(serve('/scores.html', pageWith(markup)))).$('bot-lab');
    await measureWith(lab);
    await choose(lab, 'Keep this run');
    const { name, text } = await savedBy(lab, 'Save as CSV');
    const [heading, ...rows] = Papa.parse(text.trim()).data;
    assert.deepEqual(
      [name, ...heading],
      ['scores.csv', 'Seed', 'Your bot', 'Run 1', 'Easy', 'Normal', 'Expert'],
    );
    const listed = await lab.$$eval('>>> .controls option', (all) =>
      all.map(({ text }) => text.split('· ')[1]),
    );
    assert.deepEqual(
      rows.map((row) => row.slice(0, 3)),
      listed.map((score, game) => [`'=A1 ${game + 1}`, score, score]),
    );
  });

  it('works in a sandboxed frame', async () => {
    const inner = serve('/inner.html', pageWith(SMALL_LAB));
    const frame = `<iframe sandbox="allow-scripts" src="${inner}" width="900" height="850"></iframe>`;
    const page = await open(serve('/outer.html', frame));
    const lab = await (await (await page.$('iframe')).contentFrame()).waitForSelector('bot-lab');
    await choose(lab, 'Measure');
    await waitForText(lab, 'status', /Your bot’s mean is/);
  });

  it('gives a bot no network, no page and no storage', async (test) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    test.after(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}`;
    const page = await open(serve('/lab.html', pageWith(SMALL_LAB)));
    await page.evaluate((address) => fetch(`${address}/from-the-page`).then(() => {}), url);

    const attempts = [
      `self.fetch('${url}/fetch', { mode: 'no-cors' })`,
      `{ const request = new self.XMLHttpRequest(); request.open('GET', '${url}/xhr', false); request.send(); }`,
      `importScripts('${url}/script')`,
      `import('${url}/module')`,
      `opens(new self.WebSocket('${url.replace('http', 'ws')}/socket'))`,
      `opens(new EventSource('${url}/events'))`,
      `indexedDB.open('drafts')`,
      `caches.keys()`,
      'localStorage',
      'document',
      'parent',
    ];
    const lab = await page.$('bot-lab');
    await run(
      lab,
      `const opens = (link) => new Promise((yes, no) => { link.onopen = yes; link.onerror = no; });
      async function bot() {
        const results = await Promise.allSettled([${attempts.map((text) => `(async () => ${text})()`)}]);
        console.log(origin, ...results.map(({ status }) => status));
      }`,
    );
    const printed = await waitForText(lab, 'console', /1:1/);
    assert.equal(printed.trim(), `1:1null${' rejected'.repeat(attempts.length)}`);
    assert.deepEqual(requests, ['/from-the-page']);
    page.errors = page.errors.filter((error) => !error.includes(new URL(url).host));
  });

  it('runs beginners’ files as Node does, or tells them what is not there', async () => {
    const page = await open(serve('/lab.html', pageWith(SMALL_LAB)));
    const files = beginnersFiles('javascript', new URL(page.url()).port);
    assert.deepEqual(await differencesIn(await page.$('bot-lab'), files), []);
  });

  it('stops an endless loop while the page lives, and runs again after it', async () => {
    const page = await open(serve('/lab.html', pageWith(SMALL_LAB)));
    const lab = await page.$('bot-lab');
    const starter = await lab.evaluate(({ code }) => code);
    await run(
      lab,
      `function think() { for (let i = 0; i < 9; i++) { console.log("again"); postMessage(0); } }
      function bot() { for (;;) think(); }`,
    );
    await waitForText(lab, 'console', /again.*…/);
    await waitForText(lab, 'status', /line 2: .*no move in 3 seconds.*Game 1, move 1\./);
    assert.equal(await lab.$('>>> iframe'), null);
    await run(lab, starter);
    await waitForText(lab, 'status', /Your bot’s mean is/);
  });

  for (const policy of [
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
    "script-src 'self' 'unsafe-inline'",
    'trusted-types lit-html',
  ]) {
    it(`says what to allow under ${policy}`, async () => {
      const headers = { 'content-security-policy': policy };
      const page = await open(serve('/strict.html', pageWith(SMALL_LAB), headers));
      const lab = await page.$('bot-lab');
      const layout = await lab.$eval('>>> .cm-scroller', (node) => getComputedStyle(node).display);
      assert.deepEqual([layout, page.errors], ['flex', []]);
      await choose(lab, 'Measure');
      await waitForText(
        lab,
        'status',
        /must allow: script-src 'sha256-.*worker-src blob:.*bot-lab/,
      );
      page.errors = page.errors.filter((error) => !/Content.Security.Policy/i.test(error));
    });
  }

  it('loads as a module in Node', async () => {
    assert.deepEqual(Object.keys(await import('recess-games/bot-lab')), ['BotLab']);
  });
});
