// For end-to-end tests: a real browser, the built files, and pages served from this machine.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import assert from 'node:assert/strict';
import { aimAt } from './aim.js';
import { launch } from './browser.js';
import { installClock } from './clock.js';
import { Tabs } from './tabs.js';
import { waitIn } from './waits.js';

export const ROOT = join(import.meta.dirname, '../..');
export const fileUrl = (path) => pathToFileURL(join(ROOT, path)).href;
export const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webp': 'image/webp',
};

/**
 * Gives the calling file a browser: its worker's in test/run.js, or else its own.
 * The function returned opens a page with storage of its own.
 * A test fails if one of its pages throws or logs an error, unless it empties `page.errors`.
 */
export function useBrowser(name = 'chrome', moreArguments = []) {
  let browser, tabs;
  const pages = [];
  before(async () => {
    const shared = name === 'chrome' && moreArguments.length === 0 && process.env.SHARED_BROWSER;
    if (!shared) browser = await launch(name, moreArguments);
    tabs = new Tabs(shared || browser.wsEndpoint());
  });
  afterEach(async () => {
    const errors = pages.splice(0).flatMap((page) => page.errors);
    await tabs.takeBack();
    assert.deepEqual(errors, []);
  });
  after(() => (browser ? browser.close() : tabs.closeAll()));

  /**
   * `beside` is a page whose storage to share. `prepare(page)` runs before it loads, in a new tab.
   * With `skipsPauses`, a wait skips the page's timeouts.
   */
  return async (
    url,
    { viewport = { width: 1000, height: 900 }, beside, prepare, skipsPauses } = {},
  ) => {
    const page = await (beside?.browserContext().newPage() ??
      (prepare ? tabs.unused() : tabs.any()));
    page.errors = [];
    pages.push(page);
    page.on('error', () => page.errors.push('The page crashed.'));
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => isPagesError(message) && page.errors.push(message.text()));
    page.on('dialog', (dialog) => dialog.type() === 'beforeunload' && dialog.accept());
    await page.setViewport(viewport);
    if (skipsPauses) await page.evaluateOnNewDocument(installClock);
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** The browser asks for an icon by itself, and fails under a policy or if the page is just left. */
function isPagesError(message) {
  const isOfIcon = `${message.text()} ${message.location().url}`.includes('/favicon.ico');
  return message.type() === 'error' && !isOfIcon;
}

/**
 * Gives the calling file a server of the project's files on loopback.
 * The function returned adds a page or script to it, and gives its address.
 */
export function useServer() {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const { body, headers } = added.get(pathname) ?? {};
    const content = body ?? (await readFile(join(ROOT, pathname)).catch(() => undefined));
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response
      .writeHead(content === undefined ? 404 : 200, { 'content-type': type, ...headers })
      .end(content);
  });
  before(() => new Promise((listening) => server.listen(0, '127.0.0.1', listening)));
  after(() => {
    server.close();
    server.closeAllConnections();
  });
  return (path, body, headers) => {
    if (body !== undefined) added.set(path, { body, headers });
    return `http://127.0.0.1:${server.address().port}${path}`;
  };
}

/** The button with this label inside an element, once a person could press it. */
export function buttonOf(element, label) {
  return waitIn(
    element.frame,
    (host, wanted) =>
      [...host.shadowRoot.querySelectorAll('button')].find(
        (node) =>
          [
            node.title,
            node.ariaLabel ?? (node.querySelector('b') ?? node).textContent.trim(),
          ].includes(wanted) &&
          node.checkVisibility() &&
          !node.closest('[inert]') &&
          !node.closest('.dialog')?.getAnimations().length,
      ),
    element,
    label,
  );
}

/** Really clicks something, so that it is no double click. */
export async function clickOn(handle) {
  await handle.evaluate((node) => node.scrollIntoViewIfNeeded?.());
  const box = await handle.boundingBox();
  const [x, y] = aimAt(box);
  await handle.click({ offset: { x: x - box.x, y: y - box.y } });
}

export async function choose(element, label) {
  await clickOn(await buttonOf(element, label));
  // These two read the database first.
  if (label === 'Statistics' || label === 'My games')
    await waitIn(
      element.frame,
      (host) => host.shadowRoot.querySelector('.tabs + :not([aria-busy])'),
      element,
    );
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => window.axe)))
    await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
  const found = await page.evaluate(async () =>
    (await window.axe.run({ preload: false })).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    ),
  );
  assert.deepEqual(found, []);
}
