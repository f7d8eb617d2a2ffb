// What a gradebook holds of a student who has a grade and is still at work, in a game and in the lab.
import { lines, replay } from '../../dist/modules/games/index.js';
import { moodle } from '../../test/support/hosts/moodle.js';
import { runestone } from '../../test/support/hosts/runestone.js';
import { inTime } from '../../test/support/hosts/server.js';
import {
  assignment,
  BOT,
  LAB,
  measure,
  noticeSays,
  workIn,
  write,
} from '../../test/support/hosts/student.js';
import { choose } from '../../test/support/pages.js';
import { show } from '../../test/support/players.js';
import { playBy } from './release-play.js';

/** Neither passes, since a pass would close the activity. A goal of 100 makes the score the grade. */
const TASKS = {
  game: {
    markup: '<lines-board preset="classic" seed="1" moves="50" goal="100"></lines-board>',
    async work(frame) {
      const game = await frame.waitForSelector('lines-board');
      await show(game);
      const counted = await playBy(game, lines.bot('expert', 1), ({ score }) => score > 0);
      const percent = replay(counted).view().score;
      for (const label of ['New game', 'New game']) await choose(game, label);
      await noticeSays(frame, RegExp(` ${percent}% was sent`));
      const latest = await playBy(game, lines.bot('easy', 1), ({ moves }) => moves === 2);
      return { percent, counted, latest };
    },
  },
  lab: {
    markup: LAB.replace('goal="25"', 'goal="2"'),
    async work(frame) {
      await measure(frame, BOT);
      const percent = Number(/(\d+)%/.exec(await noticeSays(frame, /% was sent/))[1]);
      const latest = `${BOT}\n// Not measured yet.`;
      await write(frame, latest);
      return { percent, counted: BOT, latest };
    },
  },
};

async function inScorm({ open }, { markup, work }) {
  const site = await moodle(open, assignment(markup));
  const { frame, close } = await site.launch('Ann');
  const expected = await work(frame);
  await close();
  // Leaving nothing gives all that is there.
  const values = Object.entries(site.leave('Ann', {})).filter(([name]) => name.startsWith('cmi.'));
  return { state: Object.fromEntries(values), expected };
}

async function inSplice({ open, serve }, { markup, work }) {
  const book = await runestone(open, serve('/assignment.html', assignment(markup)));
  const expected = await work((await book.launch('Ann')).frame);
  const holdsLatest = (state) =>
    JSON.stringify(workIn(state.work, state.record)).includes(JSON.stringify(expected.latest));
  return { state: await inTime(() => book.report('Ann').state, holdsLatest), expected };
}

export async function gradebookState(host) {
  const made = {};
  for (const [name, task] of Object.entries(TASKS)) {
    const [scorm, splice] = [await inScorm(host, task), await inSplice(host, task)];
    made[name] = { markup: task.markup, scorm, splice };
  }
  return made;
}
