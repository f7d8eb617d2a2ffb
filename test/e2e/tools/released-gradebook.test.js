// What each release since 2.0 has left in a gradebook, opened on a computer that has nothing of it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fixture } from '../../support/fixtures.js';
import { moodle } from '../../support/hosts/moodle.js';
import { runestone } from '../../support/hosts/runestone.js';
import { inTime } from '../../support/hosts/server.js';
import { assignment, codeIs, noticeSays, workIn, write } from '../../support/hosts/student.js';
import { useBrowser, useServer } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';
import { GENERATED } from '../../support/releases.js';

const open = useBrowser();
const serve = useServer();

/** `held` reads a report as the grade in percent, the work, and the record that the grade is for. */
const HOSTS = {
  scorm: {
    start: (markup) => moodle(open, assignment(markup)),
    held: ({ grade, data }) => [grade, workIn(data), data.split(' ')[0]],
  },
  splice: {
    start: (markup) => runestone(open, serve('/assignment.html', assignment(markup))),
    held: ({ score, state }) => [
      Math.round(100 * score),
      workIn(state.work, state.record),
      state.record,
    ],
  },
};

/** Each waits for the student's latest work, takes it a step further, and gives the new text. */
const GO_ON = {
  async game(frame, latest) {
    const game = await frame.waitForSelector('lines-board');
    await until(game, ({ record }, wanted) => record === wanted, latest);
    await playOn(game);
    return game.evaluate(({ record }) => record);
  },
  async lab(frame, latest) {
    await codeIs(frame, latest);
    await write(frame, '// Another idea');
    return '// Another idea';
  },
};

for (const release of GENERATED) {
  for (const [task, { markup, ...states }] of Object.entries(
    fixture(`gradebook-${release}.json`),
  )) {
    for (const [protocol, { state, expected }] of Object.entries(states)) {
      it(`${release}, a ${task} in ${protocol}: the work goes on, and the grade stands`, async () => {
        const { start, held } = HOSTS[protocol];
        const host = await start(markup);
        host.leave('Ann', state);
        const { frame } = await host.launch('Ann');
        await noticeSays(frame, RegExp(`so far is ${expected.percent}%`));
        const next = await GO_ON[task](frame, expected.latest);
        const [percent, { counted }, record] = await inTime(
          () => held(host.report('Ann')),
          ([, work]) => JSON.stringify(work).includes(next),
        );
        assert.deepEqual([percent, counted.code ?? record], [expected.percent, expected.counted]);
      });
    }
  }
}
