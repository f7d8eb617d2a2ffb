// Works the site's Grade page as a teacher does.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { savedBy, waitInside } from './lab-pages.js';
import { choose } from './pages.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-grade-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes files, by their paths, into a new folder, and gives what is at its top. */
export function written(files) {
  const folder = mkdtempSync(join(scratch, 'drop-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
}

export async function gradePageOn(page) {
  const element = await page.waitForSelector('grade-page');
  const find = (selector) => waitInside(element, selector, 120_000);
  const texts = (selector) =>
    element.$$eval(`>>> ${selector}`, (all) =>
      all.map((node) => node.innerText.replace(/\s+/g, ' ').trim()),
    );
  const field = (label) =>
    page.waitForFunction(
      ({ shadowRoot }, wanted) =>
        [...shadowRoot.querySelectorAll('label')].find((each) =>
          each.firstElementChild.textContent.includes(wanted),
        )?.control,
      { polling: 20 },
      element,
      label,
    );
  const replace = async (control, text) => {
    await control.evaluate((node) => (node.focus(), node.select()));
    await page.keyboard.sendCharacter(text);
  };
  return {
    page,
    element,
    find,
    texts,
    field,
    press: (label) => choose(element, label),
    paste: async (step, text) => replace(await find(`#${step}`), text),
    fill: async (label, text) => replace(await field(label), text),
    select: async (label, text) => {
      const menu = await field(label);
      await menu.select(
        await menu.evaluate(
          ({ options }, wanted) => [...options].find((each) => each.text.includes(wanted)).value,
          text,
        ),
      );
    },
    /** Files and folders on disk, as from the file manager. */
    async drop(files) {
      const step = await find('.step');
      await step.scrollIntoView();
      const session = await page.createCDPSession();
      const drag = {
        ...(await step.clickablePoint()),
        data: { items: [], files, dragOperationsMask: 1 },
      };
      await element.evaluate((node) => {
        node.dropped = new Promise((done) =>
          node.addEventListener('drop', () => done(), { once: true }),
        );
      });
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, ...drag });
      await element.evaluate((node) => node.dropped);
    },
    /** Once all is graded: each row's name, outcome, score, grade and remarks. */
    async table() {
      await find('.grades[aria-busy=false]');
      return element.$$eval('>>> tr[data-standing]', (rows) =>
        rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent.trim())),
      );
    },
    async saved(label = 'Export CSV') {
      await find('.grades[aria-busy=false]');
      const { text } = await savedBy(element, label);
      return { text, rows: Papa.parse(text.trimEnd(), { header: true }).data };
    },
  };
}
