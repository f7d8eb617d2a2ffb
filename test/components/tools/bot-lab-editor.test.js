import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../components/tools/bot-lab/index.ts';
import {
  buttonOf,
  choose,
  click,
  find,
  mount,
  press,
  settled,
  textOf,
  unmount,
  until,
} from '../../support/element.js';
import { prepend, small } from '../../support/lab.js';

describe('bot-lab: the editor', () => {
  it('keeps each lab’s draft, runs nothing by itself, and can undo a reset', async () => {
    let lab = await small();
    const starter = lab.code;
    await click(find(lab, '.cm-line'));
    await sendKeys({ type: '123' });
    const draft = lab.code;
    expect(draft.replace('123', '')).to.equal(starter).and.not.equal(draft);
    unmount();
    lab = await small();
    expect([lab.code, (await small()).code, find(lab, 'iframe')]).to.eql([draft, starter, null]);
    await choose(lab, 'Back to the starter code', 'Start over');
    expect(lab.code).to.equal(starter);
    await choose(lab, 'Undo');
    expect(lab.code).to.equal(draft);
    lab.game = 'tanks';
    await settled(lab);
    expect(lab.code).to.include('drive');
    lab.game = 'lines';
    await settled(lab);
    expect(lab.code).to.equal(draft);
  });

  it('leaves a damaged draft in place, and storage alone when that is off', async () => {
    await prepend(await small('storage="off"'), '1;');
    expect(localStorage.length).to.equal(0);
    unmount();
    await prepend(await small(), '1;');
    unmount();
    const key = localStorage.key(0);
    localStorage.setItem(key, '{"version":1,"data":{"code":5}}');
    const lab = await small();
    await prepend(lab, '2;');
    expect(textOf(lab, '.notice')).to.include('damaged');
    expect(localStorage.getItem(key)).to.include('"code":5');
  });

  it('takes the author’s starter as pages really hold it', async () => {
    for (const child of [
      '\n  <script type="text/plain">\n    view =>\n      1 < 2\n  </script>',
      '<!-- mine --><pre><code>view =&gt;<br>&nbsp; 1 &lt; 2</code></pre>',
    ]) {
      const lab = await mount(`<bot-lab>${child}</bot-lab>`);
      expect(lab.code).to.equal('view =>\n  1 < 2\n');
      expect(lab.firstElementChild.checkVisibility()).to.equal(false);
    }
  });

  it('takes a starter from an attribute, indented or with Windows’ line ends', async () => {
    const lab = await mount('<bot-lab></bot-lab>');
    for (const starter of ['\n    if a:\n        b\n  ', 'if a:\r\n    b\r\n']) {
      lab.setAttribute('starter', starter);
      await settled(lab);
      expect(lab.code).to.equal('if a:\n    b\n');
      expect(buttonOf(lab, 'Back to the starter code').ariaDisabled).to.equal('true');
    }
  });

  it('completes the view’s fields, keeps its keys from the page, and lets Tab out', async () => {
    const lab = await mount('<bot-lab><pre>view.</pre></bot-lab>');
    const keys = [];
    lab.parentNode.addEventListener('keydown', ({ key }) => keys.push(key));
    await click(find(lab, '.cm-line'));
    await press('End', 'b', 'o');
    await until(() => textOf(lab, '.cm-tooltip li') === 'board');
    await press('Tab');
    expect(lab.shadowRoot.activeElement.textContent.trim()).to.equal('Watch');
    expect(keys).to.eql(['Tab']);
  });
});

describe('bot-lab: the editor in Python', () => {
  it('indents a selection by Tab or a button, and lets Tab out after Escape', async () => {
    const lab = await mount('<bot-lab code-language="python"><pre>a\nb</pre></bot-lab>');
    await click(find(lab, '.cm-line'));
    await press('Home');
    await sendKeys({ down: 'Shift' });
    await press('ArrowDown', 'End');
    await sendKeys({ up: 'Shift' });
    await press('Tab');
    await choose(lab, 'Indent');
    expect(lab.code).to.equal('        a\n        b\n');
    await choose(lab, 'Unindent');
    await press('Escape', 'Tab');
    expect(lab.code).to.equal('    a\n    b\n');
    expect(lab.shadowRoot.activeElement.textContent.trim()).to.equal('Watch');
  });

  it('indents a block, and completes the view’s keys', async () => {
    const lab = await mount('<bot-lab code-language="python"><pre>def bot(view):</pre></bot-lab>');
    await click(find(lab, '.cm-line'));
    await press('End', 'Enter');
    await sendKeys({ type: 'view["bo' });
    await until(() => textOf(lab, '.cm-tooltip li') === 'board');
    expect(lab.code).to.equal('def bot(view):\n    view["bo"]\n');
  });
});
