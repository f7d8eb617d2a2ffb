// What the embed builder gives: snippets, links and files, each used as its reader would.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { builderOn, DESKTOP, editing, published, scratch } from '../../support/builder.js';
import { useHostPages } from '../../support/host-page.js';
import { moodle } from '../../support/hosts/moodle.js';
import { runestone } from '../../support/hosts/runestone.js';
import { noticeSays } from '../../support/hosts/student.js';
import { assertAccessible, choose, fileUrl, ROOT } from '../../support/pages.js';
import { cellOf, playOn, show, until } from '../../support/players.js';

const { visit, serve, open } = useHostPages();
const start = async (address, viewport = DESKTOP) => builderOn(await open(address, { viewport }));
const site = (tag, values) => published(serve('/index.html')) + editing(tag, values);

const HEADING = 'Урок <b>1</b> & "2" </title></script>';
const INSTRUCTIONS = '<img src=x onerror=alert(1)> ]]> <!-- $& it';
/** A game of one move, in which E3 to E1 passes. */
const ASSIGNMENT = {
  board: '1111./...../....1/2..../.....',
  moves: 1,
  goal: 5,
  seed: 2,
  heading: HEADING,
  instructions: INSTRUCTIONS,
};

async function move(frame, from, to) {
  const game = await frame.waitForSelector('lines-board');
  await show(game);
  for (const cell of [from, to]) await (await cellOf(game, 'board', cell)).click();
  await until(game, ({ outcome }) => outcome);
  return game;
}
const pass = (frame) => move(frame, { x: 4, y: 2 }, { x: 4, y: 0 });
const fail = (frame) => move(frame, { x: 0, y: 3 }, { x: 0, y: 4 });

async function assertWordsAreText(frame) {
  await frame.waitForSelector('lines-board');
  const words = await frame.$$eval('h1, h2, p', (all) => all.map((node) => node.textContent));
  assert.deepEqual(words.slice(0, 2), [HEADING, INSTRUCTIONS]);
  assert.equal(await frame.$('img'), null);
}

function loneOfflinePage() {
  const path = join(scratch, 'offline.html');
  cpSync(join(ROOT, 'dist/offline.html'), path);
  return pathToFileURL(path).href;
}

it('the tag and the iframe use the site’s address and give the previewed game', async () => {
  const builder = await start(site('tank-arena', { make: 'map' }));
  await builder.unfold('More settings');
  await builder.fill('Seed', 'a "b" <c> & d');
  await builder.brush('Water');
  await builder.drag('B6', 'C6');
  const preview = await builder.preview();
  assert.equal(await preview.evaluate(({ view }) => view.rules.map[5]), '.~~......');
  const record = await preview.evaluate((game) => game.record);
  const [tag, iframe] = [await builder.snippet(), await builder.snippet('Moodle')];
  assert.ok(
    tag.startsWith(`<script src="${published(serve('/dist/tank-arena.js'))}" defer></script>`),
  );
  const blog = await visit(tag + iframe, { head: '', at: published });
  const framed = await (await blog.$('iframe')).contentFrame();
  for (const game of [await blog.$('tank-arena'), await framed.waitForSelector('tank-arena')]) {
    assert.equal(await game.evaluate((element) => element.record), record);
    await playOn(game);
  }
});

it('an assignment’s tag and link show the teacher’s words as text', async () => {
  const builder = await start(site('lines-board', ASSIGNMENT));
  const [tag, link] = [await builder.snippet(), await builder.snippet('A link')];
  await assertWordsAreText(await visit(tag, { head: '' }));
  const linked = await open(`${link}&theme=dark`);
  await assertWordsAreText(linked);
  await assertAccessible(linked);
});

it('an assignment’s link reports its grade to a textbook that frames it', async () => {
  const link = await (await start(site('lines-board', ASSIGNMENT))).snippet('A link');
  const book = await runestone(open, link);
  const { frame } = await book.launch('Ann');
  await pass(frame);
  await noticeSays(frame, /100% was sent/);
  assert.equal(book.report('Ann').score, 1);
});

it('Share in the preview copies a link that opens the replay', async () => {
  const builder = await start(site('lines-board', { board: ASSIGNMENT.board, moves: 1 }));
  const game = await builder.preview();
  await game.evaluate((element) => element.play({ from: { x: 4, y: 2 }, to: { x: 4, y: 0 } }));
  await builder.page.evaluate(() => {
    const writeText = async (text) => (window.copied = text);
    Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
  });
  await choose(game, 'Share');
  await choose(game, 'Copy a replay link');
  const reader = await open(await builder.page.evaluate(() => window.copied));
  await reader.waitForSelector('game-page > lines-board >>> .replay', { visible: true });
});

it('a double click saves one file', async () => {
  const { page, part, press } = await start(loneOfflinePage() + '#embed');
  await page.evaluate(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = function () {
      window.saved.push(this.download);
    };
  });
  await press('A file');
  await (await part('.steps button')).click({ count: 2 });
  assert.deepEqual(await page.evaluate(() => window.saved), ['Lines.html']);
});

for (const [place, addressOf] of Object.entries({
  'on disk': () => fileUrl('index.html'),
  'in a lone offline.html': loneOfflinePage,
})) {
  it(`${place}, a script and the HTML file are saved, and the work stays`, async () => {
    const builder = await start(addressOf() + editing('lines-board', ASSIGNMENT));
    await builder.unfold('All the scripts');
    const script = await builder.save('online.js');
    assert.ok(script.bytes.equals(readFileSync(join(ROOT, 'dist/online.js'))));
    const { path } = await builder.save('One HTML file');
    assert.equal(await builder.grid(), ASSIGNMENT.board);
    assert.equal(basename(path), 'Урок-b-1-b-2-title-script.html');

    const requests = [];
    const page = await open(pathToFileURL(path).href, {
      prepare: (fresh) => fresh.on('request', (request) => requests.push(request.url())),
    });
    await assertWordsAreText(page);
    await pass(page);
    assert.deepEqual([await page.title(), requests.length], [HEADING, 1]);
  });
}

describe('the SCORM zip, saved from a lone offline.html', () => {
  /** Serves the package as an LMS does, and gives its manifest's facts and a way to launch it. */
  async function imported(values, tag = 'lines-board') {
    const builder = await start(loneOfflinePage() + editing(tag, values));
    const files = unzipSync((await builder.save('SCORM 1.2 zip')).bytes);
    const manifest = await builder.page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, 'application/xml');
      const all = (selector) => [...xml.querySelectorAll(selector)];
      const [resource] = all('resource');
      return {
        errors: all('parsererror').length,
        titles: all('title').map(({ textContent }) => textContent),
        files: all('file').map((file) => file.getAttribute('href')),
        type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        href: resource.getAttribute('href'),
      };
    }, strFromU8(files['imsmanifest.xml']));
    const site = await moodle(open, files[manifest.href]);
    return { names: Object.keys(files), manifest, site, launch: site.launch };
  }
  const gradeIn = ({ status, grade }) => [status, grade];

  it('has a manifest that lists its files and keeps the title as text', async () => {
    const { names, manifest } = await imported({ ...ASSIGNMENT, heading: `${HEADING}\v!` });
    assert.deepEqual(manifest, {
      errors: 0,
      titles: Array(2).fill(`${HEADING} !`),
      files: names.filter((name) => name !== 'imsmanifest.xml'),
      type: 'sco',
      href: 'index.html',
    });
  });

  it('passes nobody for opening it, keeps the best, and starts the next student clean', async () => {
    const { site, launch } = await imported(ASSIGNMENT);
    const glance = await launch('ann');
    await assertWordsAreText(glance.frame);
    assert.deepEqual(gradeIn(await glance.close()), ['incomplete', undefined]);

    const first = await launch('ann');
    await pass(first.frame);
    assert.deepEqual(gradeIn(await first.close()), ['passed', 100]);
    const later = await launch('ann');
    await noticeSays(later.frame, /so far is 100%/);
    await fail(later.frame);
    assert.deepEqual(gradeIn(await later.close()), ['passed', 100]);

    const other = await launch('bob');
    site.connection = 'refusing';
    const game = await fail(other.frame);
    await noticeSays(other.frame, /refused/);
    await choose(game, 'Hand in');
  });

  it('counts the attempt that the teacher chose', async () => {
    const { launch } = await imported({ ...ASSIGNMENT, count: 'first' });
    const { frame, close } = await launch('ann');
    await (await fail(frame)).evaluate((game) => game.newGame());
    await pass(frame);
    assert.deepEqual(gradeIn(await close()), ['failed', 0]);
  });

  it('grades a bot in the lab, from the teacher’s starter code', async () => {
    const starter = `function bot({ target }) {
  // </pre> & <b>

  const y = target.findIndex((row) => row.includes('.'));
  return { x: target[y].indexOf('.'), y };
}`;
    const values = { game: 'sea-battle', solo: 'on', games: 2, goal: 100, starter };
    const { launch } = await imported(values, 'bot-lab');
    const { frame, close } = await launch('ann');
    const lab = await frame.waitForSelector('bot-lab');
    await choose(lab, 'Measure');
    assert.equal(await lab.evaluate(({ code }) => code), `${starter}\n`);
    await noticeSays(frame, /100% was sent/);
    assert.deepEqual(gradeIn(await close()), ['passed', 100]);
  });
});

it('a lab in Python is saved from disk with its Python, and runs it', async () => {
  const values = { game: 'sea-battle', 'code-language': 'python', solo: 'on', games: 1, goal: 100 };
  const builder = await start(fileUrl('index.html') + editing('bot-lab', values));
  const page = await open(pathToFileURL((await builder.save('One HTML file')).path).href);
  const lab = await page.waitForSelector('bot-lab');
  await lab.evaluate((element) =>
    element.addEventListener('lab-result', ({ detail }) => (window.result = detail)),
  );
  await choose(lab, 'Measure');
  await page.waitForFunction(() => window.result?.grade === 1, { polling: 50, timeout: 120_000 });
});

it('a lone offline.html has no Python, and says so instead of saving a lab without it', async () => {
  const values = { 'code-language': 'python', games: 1, moves: 1, goal: 1 };
  const builder = await start(loneOfflinePage() + editing('bot-lab', values));
  await builder.press('Moodle');
  await builder.press('SCORM 1.2 zip');
  await builder.says(/python\.js could not be loaded, so nothing was saved/);
  assert.ok(builder.page.errors.splice(0).every((error) => error.includes('FILE_NOT_FOUND')));
});
