// How long Grade takes in Chromium, and the longest that it keeps the page from answering.
import puppeteer from 'puppeteer-core';
import { Random } from '../../games/core/random.ts';
import { writeRecord } from '../../games/core/record.ts';
import { lines } from '../../games/index.ts';
import { launchOptions } from '../support/browser.js';
import { gradePageOn, written } from '../support/grade-page.js';
import { textCell, workbook, wrapped } from '../support/hand-ins.js';
import { fileUrl } from '../support/pages.js';

const WEEK = { preset: 'classic', seed: 'week 3', moves: 30 };

/** With no new balls, two moves can follow each other for ever. Each takes five characters. */
function wrappedRecord(characters) {
  const { record } = lines.start({ spawn: 0, board: '1..../...../...../...../....2', seed: 1 });
  const header = JSON.parse(Buffer.from(record.split('.')[1], 'base64url'));
  const moves = Array.from({ length: characters / 5 }, (_, index) => (index % 2 ? '1000' : '0010'));
  return `Ann, ${wrapped(writeRecord(header, moves, 1), 76)}`;
}

/** Random moves, which are far quicker to make than a bot's. */
function classGame(_, student) {
  const random = Random.from(`${student}`);
  const cell = () => ({ x: random.below(9), y: random.below(9) });
  const match = lines.start(WEEK);
  while (!match.outcome) match.play({ from: cell(), to: cell() });
  return match.record;
}

const records = Array.from({ length: 30_000 }, classGame);
const rows = (count) => records.slice(0, count).map((record, place) => [`S${place}`, record]);
const FILES = {
  '3000-rows.csv': rows(3000).join('\n'),
  '30000-rows.csv': rows(30_000).join('\n'),
  '3000-rows.xlsx': workbook(
    rows(3000)
      .map((row) => `<row>${row.map((text) => textCell(text)).join('')}</row>`)
      .join(''),
  ),
  '2-MB-wrapped.txt': wrappedRecord(2_000_000),
};

const browser = await puppeteer.launch({ ...launchOptions('chrome'), protocolTimeout: 0 });
console.log(await browser.version());
const totals = [];
for (const [name, content] of Object.entries(FILES)) {
  const page = await browser.newPage();
  await page.goto(`${fileUrl('index.html')}#grade`);
  const grading = await gradePageOn(page);
  await grading.paste('task', '?embed=lines-board&preset=classic&moves=30&goal=20');
  await page.tracing.start({ categories: ['toplevel'] });
  await grading.drop(written({ [name]: content }));
  await grading.table();
  await page.click('grade-page >>> th.score button');
  const summary = await grading.texts('.summary p');
  const tasks = taskTimes(JSON.parse(Buffer.from(await page.tracing.stop())).traceEvents);
  totals.push(tasks.reduce((sum, time) => sum + time, 0));
  console.log(
    `${name} (${summary}): ${totals.at(-1).toFixed(0)} ms, longest task ${tasks[0].toFixed(0)} ms`,
  );
  await page.close();
}
console.log(`Ten times the rows take ${(totals[1] / totals[0]).toFixed(1)} times as long.`);
await browser.close();

/** The processor time of each task of the page's main thread, in ms, longest first. */
function taskTimes(events) {
  const threadOf = ({ pid, tid }) => `${pid}:${tid}`;
  const main = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  return events
    .filter((event) => event.name.endsWith('::RunTask') && main.includes(threadOf(event)))
    .map(({ tdur = 0 }) => tdur / 1000)
    .sort((a, b) => b - a);
}
