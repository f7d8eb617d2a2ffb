// A phone on a slow network, and a host on this machine that sends it a folder with gzip.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../support/browser.js';

const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { download: BYTES_A_SECOND, upload: BYTES_A_SECOND, latency: 150 };
const SLOWDOWN = 4;
const SCREEN = { width: 390, height: 844 };
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

export async function openSlowPhone(folder) {
  /** Each file is packed once, so that the host takes no time of its own. */
  const packed = new Map();
  const pack = (content) => gzipSync(content, { level: 9 });
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const body =
      packed.get(pathname) ?? (await readFile(join(folder, pathname)).then(pack, () => {}));
    if (!body) return response.writeHead(404).end();
    packed.set(pathname, body);
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await puppeteer.launch(launchOptions('chrome'));
  console.log(await browser.version());

  return {
    folder,
    /** Adds someone else's page, which loads one of our scripts, and gives its path. */
    addPage(script, body) {
      const path = `/page-${packed.size}.html`;
      const head = `<meta charset="utf-8"><link rel="icon" href="data:,"><script src="dist/${script}.js" defer></script>`;
      packed.set(path, pack(`<!doctype html><html lang="en">${head}<body>${body}`));
      return path;
    },
    /** Gives `use` a tab with nothing cached or stored, and the address of a path. */
    async visit(path, use) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      page.setDefaultTimeout(300_000);
      await page.setViewport(SCREEN);
      await page.emulateNetworkConditions(NETWORK);
      await page.emulateCPUThrottling(SLOWDOWN);
      const result = await use(page, `http://127.0.0.1:${server.address().port}${path}`);
      await context.close();
      return result;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
