import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { TYPES } from './pages.js';

/** Serves an empty `folder` at `url`, under a sub-path as GitHub Pages does, until the test ends. */
export async function startHost(context) {
  const root = mkdtempSync(join(tmpdir(), 'recess-host-'));
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    requests.push(path);
    const body = await readFile(join(root, path)).catch(() => undefined);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    // Uncached, or the browser's own cache could pass for a service worker.
    const headers = { 'content-type': type, 'cache-control': 'no-store' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  context.after(() => (stop(), rmSync(root, { recursive: true })));
  const url = `http://127.0.0.1:${server.address().port}/project/`;
  return { url, folder: join(root, 'project'), requests, stop };
}
