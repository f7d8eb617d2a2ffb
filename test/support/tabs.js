// A new tab costs twice as much as a visit, so tabs are wiped and go on to the next test.
import puppeteer from 'puppeteer-core';

export class Tabs {
  #address;
  /** The present test's. What it emulates, intercepts or listens to ends with this connection. */
  #connection;
  /** By the id of each one's context, which has no other tab. */
  #spare = new Set();
  #lent = new Set();
  #single = [];

  /** `address` is the browser's WebSocket endpoint. */
  constructor(address) {
    this.#address = address;
  }

  /** A tab with storage of its own, which has loaded nothing before and is closed after the test. */
  async unused() {
    const context = await (await this.#connect()).createBrowserContext();
    this.#single.push(context);
    return context.newPage();
  }

  /** A tab with storage of its own, which is empty. */
  async any() {
    const connection = await this.#connect();
    const [id] = this.#spare;
    this.#spare.delete(id);
    const context = id
      ? connection.browserContexts().find((one) => one.id === id)
      : await connection.createBrowserContext();
    this.#lent.add(context);
    return id ? (await context.pages())[0] : context.newPage();
  }

  async takeBack() {
    for (const context of this.#single.splice(0)) await context.close();
    for (const context of this.#lent) {
      if (await wipe(context).catch(() => false)) this.#spare.add(context.id);
      else await context.close();
    }
    this.#lent.clear();
    await (await this.#connection)?.disconnect();
    this.#connection = undefined;
  }

  /** The browser may go on to another file's tests. */
  async closeAll() {
    const connection = await this.#connect();
    for (const context of connection.browserContexts())
      if (this.#spare.has(context.id)) await context.close();
    await connection.disconnect();
  }

  #connect() {
    const browserWSEndpoint = this.#address;
    return (this.#connection ??= puppeteer.connect({ browserWSEndpoint, defaultViewport: null }));
  }
}

async function wipe(context) {
  const [page, ...others] = await context.pages();
  if (others.length > 0) return false;
  await page.goto('about:blank', { timeout: 10_000 });
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin: '*', storageTypes: 'all' });
  await session.send('Page.resetNavigationHistory');
  return true;
}
