// Opens the built site as if it were published, with no server and no network.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { PUBLIC_HOST } from '../../test/support/browser.js';
import { installClock } from '../../test/support/clock.js';
import { startClockAt } from '../../test/support/fixtures.js';
import { ROOT, TYPES } from '../../test/support/pages.js';

const SITE = `https://${PUBLIC_HOST}/index.html`;

async function answer(request) {
  const { protocol, host, pathname } = new URL(request.url());
  if (protocol !== 'https:') return request.continue();
  const body = host === PUBLIC_HOST && (await readFile(join(ROOT, pathname)).catch(() => false));
  return body ? request.respond({ body, contentType: TYPES[extname(pathname)] }) : request.abort();
}

/** Runs in the page: an invitation reaches nobody. */
function stayOffline() {
  window.recessOnline = { transport: () => ({ send() {}, close() {} }) };
}

/** Plays a scene, and gives what `use` makes of the page or the part that it leaves. */
export async function withScene(browser, scene, use) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  async function open(address, { width = 1040, height = 860, scale = 1.15 } = {}) {
    await page.setViewport({ width, height, deviceScaleFactor: scale });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.setRequestInterception(true);
    page.on('request', answer);
    for (const script of [installClock, stayOffline]) await page.evaluateOnNewDocument(script);
    await page.evaluateOnNewDocument(startClockAt, '2027-03-10T12:00');
    await page.goto(`${SITE}?lang=en&theme=light${address}`);
    return page;
  }
  try {
    return await use(await scene(open), page);
  } finally {
    await context.close();
  }
}

/** The names of its buttons. Unlike its pixels, they are the same on every machine. */
export async function buttonsOf(subject, page) {
  const root = subject === page ? undefined : subject;
  const namesIn = ({ role, name, children = [] }) =>
    role === 'button' ? [name] : children.flatMap(namesIn);
  return namesIn(await page.accessibility.snapshot({ root, interestingOnly: false })).join(' | ');
}
