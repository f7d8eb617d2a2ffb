// The server behind a stand-in host, on loopback, with a connection that a test can spoil.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach } from 'node:test';
import { ROOT, TYPES } from '../pages.js';

const servers = [];
afterEach(() => {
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

/** Gives `computer(name)`: a tab in a browser of that name, with storage of its own. */
export function computers(open, pageOptions) {
  const tabs = new Map();
  return async (name, isNewTab) => {
    if (tabs.has(name) && !isNewTab) return tabs.get(name);
    const page = await open('about:blank', { ...pageOptions, beside: tabs.get(name) });
    // The browser logs each request that a spoilt connection fails.
    const note = page.errors.push.bind(page.errors);
    page.errors.push = (error) => /^Failed to load resource/.test(error) || note(error);
    if (!tabs.has(name)) tabs.set(name, page);
    return page;
  };
}

/** Waits for something to become true in the test's own process, and returns it. */
export async function eventually(condition) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
    const result = await condition();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`Gave up waiting for ${condition}`);
}
