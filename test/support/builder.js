// Uses the demo site's embed builder as an author does.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { lines } from '../../dist/modules/games/index.js';
import { PUBLIC_HOST } from './browser.js';
import { buttonOf } from './pages.js';
import { until } from './players.js';
import { eventually } from './waits.js';

export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1280, height: 800 };

/** Of Lines, with a few moves. */
export const RECORD = (() => {
  const match = lines.start({ preset: 'classic', seed: 1 });
  for (let move = 0; move < 4; move++) match.play(lines.bot('normal', 1)(match.view()));
  return match.record;
})();

export const scratch = mkdtempSync(join(tmpdir(), 'recess-builder-'));
after(() => rmSync(scratch, { recursive: true }));

export const editing = (tag, values = {}) => `#${new URLSearchParams({ edit: tag, ...values })}`;

/** Where each file is offered. */
const PLACES = { 'One HTML file': 'A file', 'SCORM 1.2 zip': 'Moodle' };

/** The same server, under a name that the builder takes for a published site's. */
export const published = (address) => address.replace('127.0.0.1', PUBLIC_HOST);

/** At the top of the screen it might lie under the builder's sticky bar. */
async function click(control) {
  await control.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await control.click();
}

/** A builder on an open page. It goes on working after a reload. */
export function builderOn(page) {
  const element = () => page.waitForSelector('embed-builder');
  const find = async (search, ...values) => until(await element(), search, ...values);
  const read = async (search, ...values) => (await find(search, ...values)).jsonValue();
  const part = (selector) =>
    find(({ shadowRoot }, wanted) => shadowRoot.querySelector(wanted), selector);
  const painter = () => part('grid-painter');
  const press = async (label) => click(await buttonOf(await element(), label));

  /** The control under this label, once it is in sight. */
  const field = (label) =>
    find(
      ({ shadowRoot }, wanted) =>
        [...shadowRoot.querySelectorAll('.field')].find(
          (node) => node.firstElementChild.textContent === wanted && node.checkVisibility(),
        )?.lastElementChild,
      label,
    );

  /** Replaces a control's text, all at once, as a paste does. */
  async function fill(label, text) {
    const control = await field(label);
    await control.evaluate((node) => (node.focus(), node.select()));
    await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
  }

  /** The middle of a cell of the painter, such as `B3`, brought on screen. */
  async function pointOf(name) {
    const cell = await (await painter()).waitForSelector(`>>> [aria-label^="${name},"]`);
    return cell.evaluate((node) => {
      const isAt = (x, y) => node.getRootNode().elementFromPoint(x, y) === node;
      const middle = () => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      if (!isAt(...middle())) node.scrollIntoView({ block: 'center' });
      return middle();
    });
  }

  /** Presses a button, and gives the file that the browser then saves. */
  async function save(label) {
    const session = await page.browser().target().createCDPSession();
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: page.browserContext().id,
      downloadPath: mkdtempSync(join(scratch, 'saved-')),
      eventsEnabled: true,
    });
    const saved = new Promise((resolve) =>
      session.on('Browser.downloadProgress', ({ filePath }) => filePath && resolve(filePath)),
    );
    if (label in PLACES) await press(PLACES[label]);
    await press(label);
    const path = await saved;
    await session.detach();
    return { path, bytes: readFileSync(path) };
  }

  return {
    page,
    press,
    field,
    fill,
    pointOf,
    save,
    painter,
    part,
    toggle: async (label) => click(await field(label)),
    valueOf: async (label) => (await field(label)).evaluate(({ value }) => value),
    select: async (label, value) => (await field(label)).select(value),
    preview: () => part('.preview > :last-child'),
    brush: async (name) => click(await buttonOf(await painter(), name)),
    grid: async () => (await painter()).evaluate(({ grid }) => grid.join('/')),
    has: async (selector) => !!(await page.$(`embed-builder >>> ${selector}`)),

    async unfold(title) {
      const summary = await find(
        ({ shadowRoot }, wanted) =>
          [...shadowRoot.querySelectorAll('summary')].find((node) => node.innerText === wanted),
        title,
      );
      await click(summary);
    },

    /** The labels of the fields in sight. */
    labels: () =>
      read(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('.field > span')]
          .filter((node) => node.checkVisibility())
          .map(({ textContent }) => textContent),
      ),

    says: (pattern) =>
      find(
        ({ shadowRoot }, source) => RegExp(source).test(shadowRoot.firstElementChild.innerText),
        pattern.source,
      ),

    async snippet(place = 'A web page') {
      await press(place);
      return read(({ shadowRoot }) => shadowRoot.querySelector('#snippet')?.value);
    },

    /** The mouse is seen only on these cells. */
    async drag(first, ...others) {
      await page.mouse.move(...(await pointOf(first)));
      await page.mouse.down();
      for (const name of others) await page.mouse.move(...(await pointOf(name)));
      await page.mouse.up();
    },

    async paste(text) {
      await press('Load a tag');
      await fill('Paste a tag, a shortcode, an iframe or a link', text);
      await press('Load');
    },

    /** The address follows a moment after a run of changes. */
    addressHas: (name, value) =>
      eventually(
        () => page.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), name),
        (shown) => shown === value,
      ),

    /**
     * Goes to another address of the builder. `hashchange` comes a task after the change, and in
     * between the builder might still write its last work there; so here it comes at once.
     */
    follow: (address) =>
      page.evaluate((hash) => {
        history.pushState(null, '', hash);
        dispatchEvent(new HashChangeEvent('hashchange'));
      }, address),
  };
}
