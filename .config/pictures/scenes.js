// What each picture of the manual shows. A scene plays the built site up to that moment, and may
// give the part of the page to keep.
import { readFileSync } from 'node:fs';
import { lines, seaBattle, tanks } from '../../dist/modules/games/index.js';
import { gameOn } from '../../test/support/arcade.js';
import { takeOverFrames } from '../../test/support/frames.js';
import { gradePageOn } from '../../test/support/grade-page.js';
import { played } from '../../test/support/hand-ins.js';
import { waitForText, waitInside } from '../../test/support/lab-pages.js';
import { buttonOf, choose } from '../../test/support/pages.js';
import { cellOf, until } from '../../test/support/players.js';

const TASK = { preset: 'classic', seed: 'week 3', moves: 50 };
const editing = (tag, values) => `#${new URLSearchParams({ edit: tag, ...values })}`;
const CLASSIC = editing('lines-board', { preset: 'classic', seed: 'week 3' });

/** A bot makes the person's moves, one by one, so that they count as no help. */
async function play(game, bot, moves) {
  for (let made = 0; made < moves; made++) {
    const view = await (await until(game, ({ view }) => !view.turn && view)).jsonValue();
    await game.evaluate((element, move) => element.play(move), bot(view));
    if (await game.evaluate(({ outcome }) => outcome)) return;
  }
}

async function builderAt(open, address, options) {
  const page = await open(address, options);
  const builder = await page.waitForSelector('embed-builder');
  await buttonOf(builder, 'Moodle');
  return builder;
}

const stepsFor = (place) => async (open) => {
  const builder = await builderAt(open, CLASSIC, { width: 720, scale: 1 });
  await choose(builder, place);
  return builder.$('>>> .result');
};

async function games(open) {
  const page = await open('', { width: 1500, height: 540, scale: 1 });
  await page.waitForSelector('.cards');
  await page.addScriptTag({ url: 'dist/recess-games.js' });
  await page.$eval('body', (body) => {
    body.style = `display: grid; grid-template-columns: 1.95fr 1fr 1.12fr; gap: 16px;
      align-items: center; max-width: none; height: 100vh; padding: 0 16px`;
    body.innerHTML = `<sea-battle seed="4"></sea-battle>
      <lines-board preset="classic" seed="3" theme="dark"></lines-board>
      <tank-arena preset="run" stage="5" seed="2"></tank-arena>`;
  });
  const [sea, board, arena] = await page.$$('body > *');
  await play(sea, seaBattle.bot('normal', 2), 27);
  await until(sea, ({ view }) => view.turn === 0);
  await play(board, lines.bot('easy', 1), 22);
  const { from } = lines.bot('expert')(await board.evaluate(({ view }) => view));
  await (await cellOf(board, 'board', from)).click();
  await page.evaluate(takeOverFrames);
  await choose(arena, 'Start');
  await play(arena, tanks.bot('easy', 1), 520);
  await arena.evaluate((game) => window.runTo(game, game.view.tick + 4));
  await page.mouse.move(0, 0);
  return page;
}

async function arcade(open) {
  const page = await open('#lines-board/daily', { height: 680 });
  await play(await gameOn(page, 'lines-board'), lines.bot('expert', 1), 50);
  await page.evaluate(() => (location.hash = '#play'));
  await page.waitForSelector('.today button');
  await page.evaluate(() => document.activeElement.blur());
  return page;
}

async function review(open) {
  const { record } = played(seaBattle, { seed: 5 }, { level: 'normal' });
  const page = await open(`#in=sea-battle&replay=${record}`, { height: 700 });
  const game = await gameOn(page, 'sea-battle');
  await choose(game, 'Costliest shots');
  return page;
}

async function stage(open) {
  const page = await open('#build', { height: 560 });
  await buttonOf(await page.waitForSelector('stage-maker'), 'Test');
  return page;
}

async function invitation(open) {
  const page = await open('#sea-battle/online', { width: 720, height: 520, scale: 1 });
  const game = await gameOn(page, 'sea-battle');
  await choose(game, 'Invite a friend');
  await waitInside(game, '.dialog input');
  return page;
}

async function comments(open) {
  const [replay] = /RG1[^"]+/.exec(readFileSync('docs/example-post.md', 'utf8'));
  const comment = { 'comment-6': 'There is most room along this row.', 'marks-6': 'C6-F6 green' };
  const address = editing('sea-battle', { replay, side: 'first', at: 6, ...comment });
  return (await builderAt(open, address)).$('>>> .panes');
}

async function assignment(open) {
  const words = { heading: 'Week 3', instructions: 'Score as much as you can in 50 moves.' };
  const address = editing('lines-board', { ...TASK, ...words, goal: 150 });
  const builder = await builderAt(open, address, { height: 1100 });
  await choose(builder, 'Moodle');
  await until(
    builder,
    ({ shadowRoot }) => shadowRoot.textContent.match(/(Easy|Normal|Expert): \d/g)?.length === 3,
  );
  await builder.evaluate(() => scrollTo(0, 0));
  return builder.$('>>> .panes');
}

async function grade(open) {
  const grading = await gradePageOn(await open('#grade'));
  const levels = ['expert', 'normal', 'easy', 'easy', 'easy'];
  const rows = levels.map(
    (level, student) => `Student ${student + 1}, ${played(lines, TASK, { level, student }).record}`,
  );
  const parameters = new URLSearchParams({ embed: 'lines-board', ...TASK, goal: 150 });
  await grading.paste('task', `https://games.example/?${parameters}`);
  await grading.paste('work', rows.join('\n'));
  await grading.table();
  return grading.element.$('>>> .grades');
}

async function lab(open) {
  const page = await open('#lab');
  await choose(await page.waitForSelector('lab-picker'), 'Sea Battle');
  const element = await page.waitForSelector('>>> bot-lab');
  await element.evaluate((lab) => (lab.games = 10));
  await choose(element, 'Measure');
  await waitForText(element, 'status', /Your bot’s mean is/);
  return element;
}

/** By the name of each picture's file. */
export const SCENES = {
  'games.png': games,
  'arcade.webp': arcade,
  'review.webp': review,
  'stage.webp': stage,
  'invitation.webp': invitation,
  'builder.webp': async (open) => (await builderAt(open, CLASSIC)).frame.page(),
  'wordpress.webp': stepsFor('WordPress'),
  'moodle.webp': stepsFor('Moodle'),
  'link.webp': stepsFor('A link'),
  'comments.webp': comments,
  'assignment.webp': assignment,
  'grade.webp': grade,
  'lab.webp': lab,
};
