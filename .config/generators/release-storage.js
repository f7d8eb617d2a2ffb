// What someone's page and the demo site keep in a browser, and the files that a player saves.
import { lines, replay, seaBattle } from '../../dist/modules/games/index.js';
import { enter, gameOn, leave, prefer } from '../../test/support/arcade.js';
import { readStored } from '../../test/support/browser-storage.js';
import { builderOn, DESKTOP } from '../../test/support/builder.js';
import { openFromMenu, recordOf, shipCellsOf, startClockAt } from '../../test/support/fixtures.js';
import { pageOf, script } from '../../test/support/host-page.js';
import { assignment, BOT, GAME, LAB, playFor, write } from '../../test/support/hosts/student.js';
import { measureWith, savedBy } from '../../test/support/lab-pages.js';
import { buttonOf, choose, clickOn } from '../../test/support/pages.js';
import { playOn, show, until } from '../../test/support/players.js';
import { clearFirstStage, playBy, solvePuzzle } from './release-play.js';

const STUDENT = 'Ann Lee';
const DAY = new Date().toISOString().slice(0, 10);
const PATH = '/course/week-4.html';
const MARKUP = [
  '<sea-battle id="task" solo size="5" fleet="3 2" seed="1" goal="25"></sea-battle>',
  '<sea-battle id="placing" mode="menu"></sea-battle>',
  '<sea-battle id="battle"></sea-battle>',
  '<lines-board id="daily" mode="daily"></lines-board>',
  '<lines-board id="puzzles" mode="puzzles"></lines-board>',
  '<lines-board id="own"></lines-board>',
  '<tank-arena id="tanks" mode="menu"></tank-arena>',
  '<bot-lab id="lab" game="sea-battle" solo size="5" fleet="2" games="2" seed="1" goal="25"></bot-lab>',
].join('');

/** At noon, so that the day does not end meanwhile. */
const openAtNoon = (open, address) =>
  open(address, {
    viewport: DESKTOP,
    skipsPauses: true,
    prepare: (page) => page.evaluateOnNewDocument(startClockAt, `${DAY}T12:00`),
  });

/** As it is once the player has left the page. */
async function leftBehind(page, serve) {
  await page.goto(serve('/blank.html', '<title>Blank</title>'));
  return page.evaluate(readStored);
}

const playDaily = async (game) => replay(await playBy(game, lines.bot('normal', 1))).outcome.score;
const press = async (element, selector) =>
  clickOn(await element.waitForSelector(`>>> ${selector}`));

async function handIn(element) {
  await choose(element, 'Hand in');
  await element.frame.page().keyboard.type(STUDENT);
  return savedBy(element, 'Save to a file');
}

/** Leaves a game of the page's rules for one with six colours. Gives both records. */
async function playByOwnSettings(game) {
  await playOn(game);
  const replaced = await recordOf(game);
  await openFromMenu(game, 'Settings');
  await press(game, 'summary');
  const field = await until(game, ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.field')]
      .find((node) => /^\s*Colours/.test(node.innerText))
      ?.querySelector('input'),
  );
  await field.evaluate((input) => (input.focus(), input.select()));
  await field.type('6');
  await field.press('Tab');
  await choose(game, 'New game');
  await until(game, ({ view }) => view.rules.colors === 6);
  await playOn(game);
  return { replaced, own: await recordOf(game) };
}

async function bindFireToJ(game) {
  await openFromMenu(game, 'Settings');
  await press(game, 'summary::-p-text(Keys)');
  await press(game, '[aria-label="Player 1: Fire"]');
  for (const key of ['KeyJ', 'Escape']) await game.frame.page().keyboard.press(key);
}

export async function pageStorage({ open, serve }) {
  const page = await openAtNoon(open, serve(PATH, pageOf(MARKUP, script('bot-lab'))));
  const shown = async (id) => {
    const game = await page.$(`#${id}`);
    await show(game);
    return game;
  };
  const records = {};

  const task = await shown('task');
  const passed = await playBy(task, seaBattle.bot('expert', 1));
  await handIn(task);
  await task.evaluate((game) => game.newGame());
  records.task = await playBy(task, seaBattle.bot('easy', 1), ({ history }) => history.length > 1);

  const placing = await shown('placing');
  for (const label of ['Expert', 'Shuffle']) await choose(placing, label);
  const ships = await shipCellsOf(placing);

  const battle = await shown('battle');
  await playOn(battle);
  await until(battle, ({ view }) => view.turn === 0);
  records.battle = await recordOf(battle);

  const dailyScore = await playDaily(await shown('daily'));
  await solvePuzzle(await shown('puzzles'));
  const { replaced, own } = await playByOwnSettings(await shown('own'));
  records.own = own;

  const tanks = await shown('tanks');
  await bindFireToJ(tanks);
  for (const label of ['Campaign', '1. Orchard']) await choose(tanks, label);
  records.tanks = await clearFirstStage(tanks);

  const lab = await write(page, BOT);
  await measureWith(lab);
  await choose(lab, 'Keep this run');
  const code = `${BOT}\n// Not measured yet.`;
  await write(page, code);

  await openFromMenu(await shown('own'), 'Statistics');
  const { text: progressFile } = await savedBy(await page.$('#own'), 'Save to a file');
  return {
    path: PATH,
    markup: MARKUP,
    day: DAY,
    ...(await leftBehind(page, serve)),
    progressFile,
    expected: { records, passed, replaced, ships, dailyScore, code, student: STUDENT },
  };
}

export async function handIns({ open, serve }) {
  const visit = (tag) => open(serve('/task.html', assignment(tag)), { skipsPauses: true });
  const page = await visit(GAME);
  const record = await playFor(page, 83);
  const game = await handIn(await page.$('lines-board'));
  const lab = await write(await visit(LAB), BOT);
  await measureWith(lab);
  return {
    game: { markup: GAME, ...game, expected: { student: STUDENT, percent: 83, record } },
    bot: { markup: LAB, ...(await handIn(lab)), expected: { student: STUDENT, percent: 100 } },
  };
}

/** A lane with the only gate at one end and the player at the other, which holding Fire wins. */
async function paintAndWinStage(page) {
  const painter = await page.waitForSelector('>>> maze-painter');
  const rows = Array.from({ length: 13 }, (_, row) => row + 1);
  for (const [brush, cells] of [
    ['Empty', ['G1', 'M1', 'A7']],
    ['Steel', rows.map((row) => `B${row}`)],
    ['Player 1', ['A13']],
  ]) {
    await choose(painter, brush);
    for (const cell of cells) await press(painter, `[aria-label^="${cell},"]`);
  }
  const maze = await painter.evaluate(({ grid }) => grid);
  await choose(await page.$('stage-maker'), 'Test');
  const game = await page.waitForSelector('stage-maker >>> tank-arena');
  await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.playing'));
  const score = await game.evaluate((element) => {
    while (!element.outcome) element.play({ drive: null, fire: true });
    return element.outcome.score;
  });
  await buttonOf(game, 'Share');
  return { maze, score };
}

async function fillBuilder(builder) {
  await builder.press('Puzzle');
  await builder.fill('Move limit (0: none)', '7');
  await builder.brush('black ball');
  await builder.drag('C4');
  const grid = await builder.grid();
  await builder.press('Diagram');
  await builder.fill('Caption', 'Where next?');
  await builder.addressHas('caption', 'Where next?');
  return { grid, moves: '7', caption: 'Where next?' };
}

export async function siteStorage({ open, serve }) {
  const site = serve('/index.html');
  const page = await openAtNoon(open, site);
  const records = {};
  const visit = async (address, play) => {
    const result = await play(await enter(page, address));
    await leave(page);
    return result;
  };

  const dailyScore = await visit('lines-board/daily', playDaily);
  await visit('lines-board/puzzles', solvePuzzle);
  for (const address of ['lines-board/classic', 'sea-battle/normal']) {
    records[address.split('/')[0]] = await visit(address, async (game) => {
      await playOn(game);
      await until(game, ({ view }) => !view.turn);
      return recordOf(game);
    });
  }
  records['tank-arena'] = await visit('tank-arena/campaign', clearFirstStage);

  await page.goto(`${site}#build`);
  const stage = await paintAndWinStage(page);
  await page.goto(`${site}#embed`);
  const builder = await fillBuilder(builderOn(page));

  await page.goto(`${site}#lab`);
  await choose(await page.waitForSelector('lab-picker'), 'Sea Battle');
  const lab = await page.waitForSelector('>>> bot-lab[game=sea-battle]');
  await lab.evaluate(async (element, code) => {
    await element.updateComplete;
    element.code = code;
    await element.updateComplete;
  }, BOT);

  await page.goto(`${site}#lines-board`);
  await gameOn(page, 'lines-board');
  await prefer(page, 'theme', 'dark');
  await prefer(page, 'language', 'de');
  await page.waitForSelector('html[lang=de]');
  return {
    day: DAY,
    ...(await leftBehind(page, serve)),
    expected: { records, dailyScore, stage, builder, code: BOT, theme: 'dark', language: 'de' },
  };
}
