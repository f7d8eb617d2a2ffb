// The built bot-lab.js as a page's only script: where it runs, and what a bot cannot do there.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { choose, fileUrl, useBrowser, useServer } from '../support/pages.js';

const open = useBrowser(process.env.TEST_BROWSER);
const serve = useServer();
const SMALL_LAB = '<bot-lab games="2" moves="3"></bot-lab>';
const pageWith = (markup, script = '/dist/bot-lab.js') =>
  `<!doctype html><meta charset="utf-8"><script src="${script}"></script>${markup}`;

async function waitForText(lab, part, pattern) {
  const text = await lab.frame.waitForFunction(
    ({ shadowRoot }, name, source) => {
      const shown = shadowRoot.querySelector(`[part=${name}]`).textContent.replace(/\s+/g, ' ');
      return new RegExp(source).test(shown) && shown;
    },
    { polling: 20 },
    lab,
    part,
    pattern.source,
  );
  return text.jsonValue();
}

async function run(lab, code) {
  await lab.evaluate((element, text) => (element.code = text), code);
  await choose(lab, 'Measure');
}

describe('bot-lab.js', () => {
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
      `fetch('${url}/fetch', { mode: 'no-cors' })`,
      `{ const request = new XMLHttpRequest(); request.open('GET', '${url}/xhr', false); request.send(); }`,
      `importScripts('${url}/script')`,
      `import('${url}/module')`,
      `opens(new WebSocket('${url.replace('http', 'ws')}/socket'))`,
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

  it('stops an endless loop while the page lives, and runs again after it', async () => {
    const page = await open(serve('/lab.html', pageWith(SMALL_LAB)));
    const lab = await page.$('bot-lab');
    const starter = await lab.evaluate(({ code }) => code);
    await run(lab, 'function bot() { for (;;) { console.log("again"); postMessage(0); } }');
    await waitForText(lab, 'console', /again.*…/);
    await waitForText(lab, 'status', /no move in 3 seconds.*Game 1, move 1\./);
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
      const violations = page.errors.filter((error) => !error.includes('favicon'));
      assert.deepEqual([layout, violations], ['flex', []]);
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
