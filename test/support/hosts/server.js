// The server behind a stand-in host, on loopback, with a connection that a test can spoil.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach } from 'node:test';
import { ROOT, TYPES } from '../pages.js';
import { eventually, skipIn } from '../waits.js';

const servers = [];
const pages = [];
afterEach(() => {
  pages.length = 0;
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

export const pageWith = (markup) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Course</title><body style="margin: 0">${markup}`;

export const frameOf = (src) =>
  `<iframe title="Assignment" src="${src.replaceAll('&', '&amp;')}" style="width: 100%; height: 680px; border: 0; display: block"></iframe>`;

/**
 * `answer(url, body)` gives a page or an object, or nothing for a file of the project.
 * `host.connection` is `up`, `refusing` (503 under /api/) or `lost` (no answer there, nor to a HEAD).
 */
export async function startServer(host, answer) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost');
    const isApi = url.pathname.startsWith('/api/');
    const body = await text(request).catch(() => '');
    const isHead = request.method === 'HEAD';
    if (host.connection === 'lost' ? isApi || isHead : host.dropsHead && isHead)
      return request.socket.destroy();
    if (host.connection === 'refusing' && isApi) return response.writeHead(503).end();
    const isFile = /^\/(dist|node_modules)\//.test(url.pathname);
    const content = isFile ? readFileSync(join(ROOT, url.pathname)) : (answer(url, body) ?? '');
    const type = TYPES[isFile ? extname(url.pathname) : isApi ? '.json' : '.html'];
    response.writeHead(200, { 'content-type': type });
    response.end(isApi ? JSON.stringify(content) : content);
  });
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Gives `computer(name)`: a tab in a browser of that name, with storage of its own.
 * `script` runs first in each of its frames.
 */
export function computers(open, { script, ...pageOptions }) {
  const tabs = new Map();
  return async (name, isNewTab) => {
    if (tabs.has(name) && !isNewTab) return tabs.get(name);
    const beside = tabs.get(name);
    const page = await open('about:blank', { ...pageOptions, beside, skipsPauses: true });
    // The pause before a resend grows to minutes.
    await page.evaluateOnNewDocument(() => (window.testClock.longest = Infinity));
    if (script) await page.evaluateOnNewDocument(script);
    // The browser logs each request that a spoilt connection fails.
    const note = page.errors.push.bind(page.errors);
    page.errors.push = (error) => /^Failed to load resource/.test(error) || note(error);
    if (!beside) tabs.set(name, page);
    pages.push(page);
    return page;
  };
}

/** As `eventually`, while time passes quickly in the assignment on every computer. */
export function inTime(read, accepted) {
  const frames = () => pages.flatMap((page) => page.mainFrame().childFrames());
  return eventually(read, accepted, { meanwhile: () => Promise.all(frames().map(skipIn)) });
}
