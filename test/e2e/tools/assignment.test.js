// An assignment from the builder to the grade, as teachers and students meet it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { lines } from 'recess-games/games';
import { builderOn, DESKTOP, editing } from '../../support/builder.js';
import { useHostPages } from '../../support/host-page.js';
import { moodle } from '../../support/hosts/moodle.js';
import { assignment, codeIs, noticeSays, playFor, write } from '../../support/hosts/student.js';
import { savedBy } from '../../support/lab-pages.js';
import { choose } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';

const { visit, serve, open } = useHostPages();
const textOf = (element, selector) =>
  element.$eval(`>>> ${selector}`, ({ textContent }) => textContent.replace(/\s+/g, ' '));

async function packageOf(address, prepare) {
  const builder = builderOn(await open(serve('/index.html') + address, { viewport: DESKTOP }));
  await prepare?.(builder);
  return unzipSync((await builder.save('SCORM 1.2 zip')).bytes)['index.html'];
}

it('with the builder’s and Moodle’s defaults: a failure on Monday, a pass elsewhere on Tuesday', async () => {
  const page = await packageOf('#embed', async (builder) => {
    await builder.press('Assignment');
    // The builder draws one at random, on which the expert might not reach the goal.
    await builder.fill('Seed', 'week 3');
  });
  const site = await moodle(open, page);
  const monday = await site.launch('Ann');
  let game = await monday.frame.$('lines-board');
  await playOn(game);
  for (const label of ['New game', 'New game']) await choose(game, label);
  await noticeSays(monday.frame, /0% was sent/);
  await playOn(game);
  const record = await game.evaluate((element) => element.record);
  await monday.close();

  const tuesday = await site.launch('Ann', { on: 'home' });
  game = await tuesday.frame.$('lines-board');
  await until(game, (element, saved) => element.record === saved, record);
  site.connection = 'lost';
  const expert = lines.bot('expert');
  while (!(await game.evaluate(({ outcome }) => outcome))) {
    const move = expert(await game.evaluate(({ view }) => view));
    await game.evaluate((element, one) => element.play(one), move);
  }
  await noticeSays(tuesday.frame, /100% has not arrived/);
  site.connection = 'up';
  await noticeSays(tuesday.frame, /100% was sent/);
  const { grade, status } = await tuesday.close();
  assert.deepEqual([grade, status], [100, 'passed']);
});

describe('in a frame of 680 px, the task, the board and the notice are in sight', () => {
  const words = {
    heading: 'Week 3: think before you move',
    instructions: 'Reach the goal in time.\nYour best attempt counts, so try as often as you like.',
  };
  for (const [tag, values, widths] of [
    ['lines-board', { preset: 'classic', moves: 50 }, [1200, 360]],
    ['sea-battle', { solo: 'on' }, [1200, 360]],
    ['sea-battle', {}, [1200, 700]],
    ['tank-arena', { preset: 'campaign', stages: 1, ticks: 18000 }, [1200, 700]],
    ['bot-lab', { game: 'lines' }, [1200, 800]],
    ['bot-lab', { game: 'sea-battle', solo: 'on' }, [1200, 800]],
  ]) {
    it(`${tag} ${Object.entries(values).flat().join(' ')}`, async () => {
      const page = await packageOf(editing(tag, { ...words, ...values, seed: 1, goal: 60 }));
      for (const width of widths) {
        const site = await moodle(open, page, { viewport: { width, height: 900 } });
        site.leave('Ann', { 'cmi.core.score.raw': '40' });
        const { frame } = await site.launch('Ann');
        await noticeSays(frame, /so far/);
        const selectors = ['h1', '>>> .task', '>>> [part~=board]', '.recess-gradebook'];
        const parts = await Promise.all(selectors.map((one) => frame.waitForSelector(one)));
        const fit = (...nodes) => {
          const [heading, task, board, notice] = nodes.map((node) => node.getBoundingClientRect());
          const isInOrder =
            heading.top >= 0 && task.bottom < board.top && board.bottom < notice.top;
          return innerHeight === 680 && isInOrder && notice.bottom <= 680 && board.height > 200;
        };
        await frame.waitForFunction(fit, { polling: 20 }, ...parts);
      }
    });
  }
});

describe('links', () => {
  const link = (values) => `${serve('/index.html')}?${new URLSearchParams(values)}`;

  it('for two weeks keep two drafts, and a corrected title keeps its own', async () => {
    const week = (seed, heading) =>
      link({ embed: 'bot-lab', seed, goal: 50, heading, count: 'best' });
    const page = await open(week(1, 'Week 1'));
    const lab = async () => until(await page.waitForSelector('bot-lab'), ({ code }) => code);
    for (const seed of [1, 2]) {
      await page.goto(week(seed, `Week ${seed}`));
      assert.match(await (await lab()).jsonValue(), /function bot/);
      await write(page, `// Week ${seed}`);
    }
    await page.goto(week(1, 'Week one'));
    await codeIs(page, '// Week 1');
  });

  it('tell of a slip, but not of what a tracker or a cache adds', async () => {
    const page = await open(link({ embed: 'lines-board', gaol: 9, t: 1, utm_source: 'mail' }));
    await page.waitForSelector('>>> .problem');
    const problems = await page.$$eval('>>> .problem', (all) => all.map((one) => one.innerText));
    assert.deepEqual(problems, ['Error: There is no attribute gaol: did you mean goal?']);
  });
});

describe('Hand in', () => {
  async function handingIn(sandbox) {
    const task = serve('/task.html', assignment(undefined, { title: 'Week 3: lines/rows' }));
    const page = await visit(
      `<iframe src="${task}" ${sandbox} width="700" height="800"></iframe>`,
      { head: '' },
    );
    const frame = await (await page.$('iframe')).contentFrame();
    const record = await playFor(frame, 100);
    const game = await frame.$('lines-board');
    await choose(game, 'Hand in');
    await page.keyboard.type('Zoë Müller');
    return { page, game, record };
  }

  it('saves a file that is named after the student and the task, and holds both', async () => {
    const { game, record } = await handingIn('');
    const { name, text } = await savedBy(game, 'Save to a file');
    assert.equal(name, 'Zoë Müller - Week 3 lines rows.txt');
    assert.match(
      text,
      /^\[Zoë Müller - Week 3 lines rows \?embed=lines-board\/.*\/goal=6\/.*\] RG1/,
    );
    assert.ok(text.endsWith(record));
  });

  it('says that a frame forbids downloads, and offers to copy', async () => {
    const { page, game, record } = await handingIn('sandbox="allow-scripts allow-same-origin"');
    assert.match(await textOf(game, '#body'), /This page forbids downloads/);
    await page.keyboard.press('Enter');
    await until(
      game,
      ({ shadowRoot }, wanted) => shadowRoot.querySelector('.copy')?.value.endsWith(wanted),
      record,
    );
  });

  it('where that cannot be known, says so after a try', async () => {
    const { page, game } = await handingIn('sandbox="allow-scripts"');
    await choose(game, 'Save to a file');
    assert.match(await textOf(game, '#body'), /No file\? Then this page forbids downloads/);
    assert.ok(page.errors.splice(0).every((error) => error.includes('allow-downloads')));
  });
});
