import { expect } from 'chai';
import '../../../components/tools/bot-lab/index.ts';
import { digest } from '../../../games/core/text.ts';
import {
  buttonOf,
  choose,
  expectAccessible,
  find,
  findAll,
  mount,
  reload,
  settled,
  textOf,
  until,
} from '../../support/element.js';

const week = (number) => reload(`<bot-lab><pre>// week ${number}</pre></bot-lab>`);
const TASK = '<bot-lab seed="1" goal="50"></bot-lab>';
const task = () => reload(TASK);
const listed = (lab) => findAll(lab, '.earlier samp').map(({ textContent }) => textContent);

async function write(lab, code) {
  lab.code = code;
  await settled(lab);
}

function storeAsFirstRelease(path, code) {
  const key = `recess-games:bot-lab:draft:${digest([path, 'bot-lab', 'lines'])}`;
  localStorage.setItem(key, JSON.stringify({ version: 1, data: { code } }));
}

describe('bot-lab: drafts', () => {
  const address = location.href;
  const goTo = (path) => history.replaceState(null, '', path);
  afterEach(() => goTo(address));

  it('are kept for each starter', async () => {
    await write(await week(1), 'first');
    const second = await week(2);
    expect(second.code).to.equal('// week 2\n');
    await write(second, 'second');
    expect([(await week(1)).code, (await week(2)).code]).to.eql(['first', 'second']);
  });

  it('are kept for each language', async () => {
    const lab = await reload('<bot-lab></bot-lab>');
    await write(lab, 'in JavaScript');
    lab.setAttribute('code-language', 'python');
    await settled(lab);
    expect([lab.code.includes('def bot(view):'), find(lab, '.notice')]).to.eql([true, null]);
    await write(lab, 'in Python');
    expect((await reload('<bot-lab></bot-lab>')).code).to.equal('in JavaScript');
  });

  it('are offered under a corrected starter, even one that changes in the open page', async () => {
    let lab = await week(1);
    await write(lab, '<b>mine</b>');
    expect(find(lab, '.notice')).to.equal(null);
    lab.firstElementChild.textContent = '// week 2';
    await Promise.resolve();
    await settled(lab);
    expect([lab.code, textOf(lab, '.notice')]).to.eql([
      '// week 2\n',
      'You have written other code for this game before. Earlier drafts',
    ]);
    await choose(lab, 'Earlier drafts');
    expect(listed(lab)).to.eql(['<b>mine</b>']);
    await expectAccessible(lab);
    await choose(lab, 'Open');
    lab = await week(2);
    expect([lab.code, find(lab, '.notice')]).to.eql(['<b>mine</b>', null]);
  });

  it('are replaced by the starter only on a yes, and can be had back after a reload', async () => {
    let lab = await week(1);
    await write(lab, 'mine');
    await choose(lab, 'Back to the starter code', 'Cancel');
    expect(lab.code).to.equal('mine');
    await choose(lab, 'Back to the starter code', 'Start over');
    lab = await week(1);
    expect(lab.code).to.equal('// week 1\n');
    await write(lab, 'second try');
    await choose(lab, 'Earlier drafts', 'Open', 'Earlier drafts');
    expect([lab.code, listed(lab)]).to.eql(['mine', ['second try']]);
  });

  it('keep what another tab wrote, if an edit comes before the news of it', async () => {
    const lab = await task();
    await write(lab, 'older');
    // As with a tab in the background, no event tells one lab of the other's writing.
    await write(await mount(TASK), 'newer');
    await write(lab, 'older!');
    await choose(lab, 'Earlier drafts');
    expect(listed(lab)).to.eql(['newer']);
  });

  it('are the same at a folder and at its index.html, but not on another page', async () => {
    goTo('/course/index.html');
    await write(await week(1), 'mine');
    goTo('/course/');
    expect((await week(1)).code).to.equal('mine');
    goTo('/course/other.html');
    expect((await week(1)).code).to.equal('// week 1\n');
  });

  it('are apart on pages that share a path, and stay through a new revision of one', async () => {
    for (const [first, second, isSame] of [
      ['/mod/page/view.php?id=1', '/mod/page/view.php?id=2', false],
      ['/mod/page/view.php?id=3', '/mod/page/view.php?id=3&forceview=1', true],
      ['/7/mod_scorm/content/1/index.html', '/7/mod_scorm/content/2/index.html', true],
    ]) {
      goTo(first);
      await write(await week(1), first);
      goTo(second);
      expect((await week(1)).code).to.equal(isSame ? first : '// week 1\n');
    }
  });

  it('belong to their task, wherever it stands, and outlast a cleared storage', async () => {
    const others = ['seed="2" goal="50"', 'seed="1" goal="60"', 'seed="1" goal="50" games="3"'];
    await write(await task(), 'week 1');
    for (const attributes of others) {
      const lab = await reload(`<bot-lab ${attributes}></bot-lab>`);
      expect(lab.code).to.include('function bot');
      await write(lab, attributes);
    }
    goTo('/renamed.html');
    localStorage.clear();
    const lab = await task();
    // The drafts need not come back together.
    await until(() => lab.code === 'week 1' && !buttonOf(lab, 'Earlier drafts').ariaDisabled);
    await choose(lab, 'Earlier drafts');
    await until(() => listed(lab).length >= others.length);
    expect(listed(lab)).to.have.members(others);
  });

  it('are not lost to an edit that comes before they are back from a cleared storage', async () => {
    await write(await task(), 'mine');
    localStorage.clear();
    const lab = await task();
    await write(lab, 'hasty');
    await until(() => !buttonOf(lab, 'Earlier drafts').ariaDisabled);
    await choose(lab, 'Earlier drafts');
    expect([lab.code, listed(lab)]).to.eql(['hasty', ['mine']]);
  });

  it('of the first release open, and once edited are only offered to other starters', async () => {
    storeAsFirstRelease('/course/index.html', 'old');
    goTo('/course/');
    let lab = await week(1);
    expect(lab.code).to.equal('old');
    await write(lab, 'old, edited');
    lab = await week(2);
    await choose(lab, 'Earlier drafts');
    expect([lab.code, listed(lab)]).to.eql(['// week 2\n', ['old, edited']]);
  });

  it('of the first release at both addresses of a page can both be reached', async () => {
    storeAsFirstRelease('/', 'at the folder');
    storeAsFirstRelease('/index.html', 'at the file');
    goTo('/index.html');
    const lab = await week(1);
    await choose(lab, 'Earlier drafts');
    expect([lab.code, listed(lab)]).to.eql(['at the file', ['at the folder']]);
  });
});
