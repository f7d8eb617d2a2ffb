import { expect } from 'chai';
import '../../../components/tools/bot-lab/index.ts';
import {
  choose,
  fill,
  find,
  labelsOf,
  mount,
  reload,
  settled,
  textOf,
  until,
} from '../../support/element.js';
import { measure, prepend, status } from '../../support/lab.js';

const TASK =
  '<bot-lab game="sea-battle" solo size="5" fleet="2" games="2" seed="1" goal="25"></bot-lab>';

async function copied(lab) {
  await fill(lab, 'Your name', 'Ann Lee');
  await choose(lab, 'Copy');
  return (await until(() => find(lab, '.copy'))).value;
}

describe('bot-lab: a pass', () => {
  afterEach(() => delete globalThis.recessGradebook);

  it('belongs to the code that was measured, through an edit, an undo and a reload', async () => {
    let lab = await mount(TASK);
    await measure(lab);
    expect(status(lab)).to.include('Passed');
    await prepend(lab, 'throw 1;');
    expect(status(lab)).to.equal('The code has changed since it was measured. Measure it again.');
    await choose(lab, 'Undo');
    expect(status(lab)).to.include('Passed');
    expect(status((lab = await reload(TASK)))).to.include('Passed');
    await prepend(lab, 'throw 1;');
    expect(status(await reload(TASK))).not.to.include('Passed');
  });

  it('is not handed in with other code: Hand in asks to measure first', async () => {
    const lab = await mount(TASK);
    const { code } = await measure(lab);
    await prepend(lab, '"later";');
    await choose(lab, 'Hand in');
    expect(labelsOf(lab, '.dialog .buttons button')).to.eql([
      'Measure',
      'Passed: hand in',
      'Hand in anyway',
      'Cancel',
    ]);
    await choose(lab, 'Hand in anyway');
    expect(textOf(lab, '.dialog p')).not.to.include('Passed');
    expect(await copied(lab)).to.include('"later"');
    await choose(lab, 'Passed: hand in');
    expect((await copied(lab)).replace(/.*\n/, '')).to.equal(code);
    await choose(lab, 'Close', 'Hand in', 'Measure');
    await until(() => status(lab).includes('Passed'));
  });

  it('under count: first, is the first measurement’s', async () => {
    globalThis.recessGradebook = { count: 'first' };
    const lab = await mount(TASK);
    await choose(lab, 'Measure');
    expect(textOf(lab, '.dialog p')).to.include('Only your first measurement counts');
    await measure(lab);
    await prepend(lab, '"later";');
    await measure(lab);
    expect(status(lab)).to.include('100%, but this attempt does not count.');
    await choose(lab, 'Hand in');
    expect(await copied(lab)).not.to.include('"later"');
  });

  it('goes with its pupil, and their hand-in still runs', async () => {
    const lab = await mount(TASK);
    await prepend(lab, '"Ann’s";');
    await measure(lab);
    await choose(lab, 'Hand in');
    const file = await copied(lab);
    expect(file).to.match(
      /^\/\/ \[Ann Lee - Bot lab 1 \?embed=bot-lab\/game=sea-battle\/.*goal=25.*\]\n/,
    );
    await choose(lab, 'Close', 'Not you?', 'Start clean');
    expect([lab.code.includes('Ann'), status(lab), find(lab, '.notice')]).to.eql([
      false,
      'Edit the code, then watch one game or measure many.',
      null,
    ]);
    lab.code = file;
    await settled(lab);
    expect((await measure(lab)).grade).to.equal(1);
  });
});
