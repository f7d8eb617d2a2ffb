import { expect } from 'chai';
import '../../components/index.ts';
import { GAMES } from '../../components/games.ts';
import { GAME_ATTRIBUTES } from '../../components/element/foreign-options.ts';
import {
  choose,
  click,
  errorsOf,
  expectAccessible,
  find,
  findAll,
  heard,
  mount,
  press,
  settled,
  textOf,
  until,
} from '../support/element.js';

const FIELD = 'fleet="3 2" diagram="..x../.o.../...../...../....."';
const BALLS = '1 1 1 . .\n. . . 2 .\n. . . 2 .\n. . . 2 1\n2 . . . .';
const DIAGRAMS = [
  `<sea-battle ${FIELD} heat marks="B1=a">Where next?</sea-battle>`,
  `<lines-board diagram><pre>${BALLS}</pre></lines-board>`,
  '<tank-arena diagram="E.#/~%_/1B@"></tank-arena>',
];
const described = (element) =>
  findAll(element, '#description li').map(({ textContent }) => textContent);
const marksOf = async (marks, more = '') =>
  described(
    await mount(`<sea-battle diagram="..../..../..../...." marks="${marks}" ${more}></sea-battle>`),
  );

const heatedCells = (heat) => heat.innerHTML.match(/M\d/g).length;

describe('a diagram', () => {
  for (const markup of DIAGRAMS) {
    it(`is a still picture and no game: ${markup.slice(1, 11)}`, async () => {
      const element = await mount(markup);
      element.newGame();
      element.pause();
      element.resume();
      element.bot = () => ({});
      expect(element.play({ x: 0, y: 0 })).to.eql({ ok: false, reason: 'diagram' });
      await settled(element);
      expect([element.outcome, element.record, element.hint(), element.heard]).to.eql([
        null,
        '',
        undefined,
        [],
      ]);
      expect(element.view).to.have.property('rules');
      expect(findAll(element, 'button, canvas, [tabindex]')).to.eql([]);
      expect(localStorage).to.have.length(0);
      await expectAccessible(element);
    });
  }

  it('has coordinates and a caption, and tells a screen reader all that it shows', async () => {
    const [sea, balls, map] = await Promise.all(DIAGRAMS.map(mount));
    expect([textOf(sea, '.letters'), textOf(sea, '.digits')]).to.eql(['ABCDE', '12345']);
    expect(find(sea, 'figcaption slot').assignedNodes()[0].data).to.equal('Where next?');
    expect(find(sea, '[role=img]').ariaLabel).to.equal('Sea Battle: a diagram of 5 by 5');
    expect(described(sea).join(' ')).to.match(
      /^hit: C1\. miss: B2\. Heat map: [BD]1 \d+%.* Ring on B1, red: a\.$/,
    );
    expect(described(balls)).to.eql(['red ball: A1–C1, E4.', 'blue ball: D2, D3, D4, A5.']);
    expect(balls.querySelector('pre').checkVisibility()).to.equal(false);
    expect(described(map)).to.include.members(['Brick: C1.', 'Player 1: A3.', 'Base: B3.']);
  });

  it('outranks replay, demo and mode, and gives way to a game that is drawn', async () => {
    const element = await mount('<tank-arena demo mode="daily" replay="x"></tank-arena>');
    element.replay = undefined;
    for (let round = 0; round < 2; round++) {
      element.diagram = ['1.', '.E'];
      await settled(element);
      expect(find(element, 'canvas')).to.equal(null);
      element.diagram = false;
      await until(() => element.view.tick > 0 && find(element, 'canvas').width > 300);
    }
  });

  it('draws heat over hidden ships, which it does not know of', async () => {
    const [plain, withShips] = await Promise.all(
      ['...../...../..o../...../.....', 'SSS../...../..o../...../...SS'].map((grid) =>
        mount(`<sea-battle fleet="3 2" heat diagram="${grid}"></sea-battle>`),
      ),
    );
    expect(textOf(withShips, '.heat text')).to.equal(textOf(plain, '.heat text'));
    expect(heatedCells(find(withShips, '.heat'))).to.equal(24);
    expect(
      findAll(withShips, '.ship, .heat').findLastIndex((node) => node.matches('.ship')),
    ).to.equal(1);
  });

  it('reads a field as people type it', async () => {
    const typed = await mount('<sea-battle diagram="“Х о – / × 0 . / s # …”"></sea-battle>');
    expect(errorsOf(typed).join()).to.contain('row 3, column 4');
    typed.diagram = '“Х о – / × 0 . / s # .”';
    await settled(typed);
    expect(described(typed)).to.eql(
      described(await mount('<sea-battle diagram="xo-/xo./S#."></sea-battle>')),
    );
  });
});

describe('marks', () => {
  it('are rings, arrows and boxes, with labels kept as typed', async () => {
    expect(
      await marksOf('a1; B1-c3 Green, D4:C2=x yellow, B1=(red, then <b>blue</b>; ½) blue,'),
    ).to.eql([
      'Ring on A1, red.',
      'Arrow from B1 to C3, green.',
      'Box from C2 to D4, yellow: x.',
      'Ring on B1, blue: red, then <b>blue</b>; ½.',
    ]);
  });

  it('take any dash, and odd spaces and commas', async () => {
    const clean = await marksOf('A1-C3 green, B2=a');
    for (const typed of [
      'A1–C3 green;B2 = a',
      ' a1 — c3\u00a0GREEN，Ｂ２＝a ',
      'A1--C3\n green,\nB2=(a)',
      '“A1−C3 green, B2=a”',
    ]) {
      expect(await marksOf(typed), typed).to.eql(clean);
    }
  });

  it('go on to AA after Z', async () => {
    const row = '.'.repeat(28);
    const map = await mount(`<tank-arena diagram="${row}/${row}" marks="ab2"></tank-arena>`);
    expect(find(map, '.line').getAttribute('d')).to.match(/^M26\.54 1a/);
  });

  it('have Cyrillic letters only in Sea Battle in Russian, as it prints them', async () => {
    expect(await marksOf('в1', 'lang="ru"')).to.eql(await marksOf('C1', 'lang="ru"'));
    for (const tag of ['<sea-battle', '<lines-board lang="ru"']) {
      expect(errorsOf(await mount(`${tag} diagram=".../.../..." marks="В1">`)).join()).to.contain(
        'not a Latin one',
      );
    }
  });

  it('have a line of their own for each colour', async () => {
    const element = await mount(
      `<sea-battle ${FIELD} marks="A1 red, A2 green, A3 blue, A4 yellow"></sea-battle>`,
    );
    expect(
      new Set(findAll(element, '.line').map((line) => getComputedStyle(line).strokeDasharray)).size,
    ).to.equal(4);
  });
});

describe('an exercise', () => {
  const cell = (element, index) => findAll(element, '[role=gridcell]')[index];
  const shows = (element, slot) => element.querySelector(`[slot=${slot}]`).checkVisibility();

  it('reads a grid whose lines are broken by <br> inside <code>', async () => {
    const element = await mount(
      '<sea-battle diagram><pre><code>x.<br>.o</code></pre></sea-battle>',
    );
    expect(described(element)).to.eql(described(await mount('<sea-battle diagram="x./.o">')));
  });

  it('tells the author of a misspelt slot', async () => {
    const element = await mount(
      `<sea-battle ${FIELD} answer="B1"><p slot="rigth">Yes</p><p slot="wrong">No</p></sea-battle>`,
    );
    expect(errorsOf(element)).to.have.length(1);
    expect(errorsOf(element)[0]).to.contain('rigth').and.contain('right, wrong or fallback');
  });

  it('tells wrong from right, and keeps marks and heat until then', async () => {
    const element = await mount(
      `<sea-battle ${FIELD} heat marks="A5=no" answer="B1, D1"><p slot="right">Yes</p><p slot="wrong">No</p></sea-battle>`,
    );
    const state = () => [
      shows(element, 'right'),
      shows(element, 'wrong'),
      !!find(element, '.heat'),
      described(element).join().includes('A5'),
    ];
    expect(state()).to.eql([false, false, false, false]);
    await click(cell(element, 2));
    expect(textOf(element, '[part=status]')).to.contain('already open');
    await click(cell(element, 24));
    expect(state()).to.eql([false, true, false, false]);
    await click(cell(element, 3));
    await click(cell(element, 3));
    expect(state()).to.eql([true, false, true, true]);
    expect(element.heard).to.eql([
      { type: 'game-answer', move: { x: 4, y: 4 }, right: false },
      { type: 'game-answer', move: { x: 3, y: 0 }, right: true },
    ]);
    await expectAccessible(element);
    await choose(element, 'Try again');
    expect(state()).to.eql([false, false, false, false]);
    await choose(element, 'Show answer');
    expect(described(element)).to.include.members(['Ring on B1, green.', 'Ring on D1, green.']);
    expect(heard(element, 'game-answer')).to.have.length(2);
  });

  it('takes a move by the keyboard, and shows the line that it makes', async () => {
    const element = await mount(
      `<lines-board diagram line="4" answer="E4-D1"><pre>${BALLS}</pre></lines-board>`,
    );
    element.focus();
    await press('Enter', 'Escape', 'End', 'Enter');
    expect(textOf(element, '[part=status]')).to.equal('Pick a ball.');
    await press('PageDown', 'ArrowUp', 'Enter', 'PageUp', 'ArrowLeft', 'Enter');
    expect(element.heard).to.eql([
      { type: 'game-answer', move: { from: { x: 4, y: 3 }, to: { x: 3, y: 0 } }, right: true },
    ]);
    expect(findAll(element, '.tile.cleared')).to.have.length(4);
  });
});

describe('an author’s mistake is told:', () => {
  const LINES = 'diagram="12./2../..."';
  for (const [markup, message] of [
    [
      `<sea-battle ${FIELD} marks="A1, F2">`,
      'marks, item "F2": F2 is off the board, whose last cell is E5',
    ],
    [`<sea-battle ${FIELD} marks="A1 pink">`, '"pink" is none of red'],
    [`<sea-battle ${FIELD} marks="A1=(open, B2">`, 'item "A1=(open, B2"'],
    [`<sea-battle ${FIELD} answer="B1 or D1">`, 'put a comma between'],
    ['<sea-battle diagram=" A B C/1 . . ./2 . . .">', 'leave the letters and numbers out'],
    [`<sea-battle ${FIELD} marks="here">`, 'item "here": it must be a cell'],
    [`<sea-battle ${FIELD} marks="${'A1,'.repeat(4000)}">`, 'under 10000 characters'],
    [`<sea-battle ${FIELD} answer="C1">`, 'item "C1": that cell is already open'],
    [`<lines-board ${LINES} answer="A1">`, 'a move such as'],
    [`<lines-board ${LINES} answer="C3-C1">`, 'has no ball'],
    [`<lines-board ${LINES} answer="A1-C3">`, 'item "A1-C3": no free path'],
    ['<tank-arena diagram="../.." answer="A1">', 'only a board game'],
    ['<sea-battle diagram="..q/.../...">', 'diagram, row 1, column 3'],
    ['<sea-battle diagram=".../...">', 'square'],
    ['<sea-battle diagram>', 'diagram has no grid'],
    ['<sea-battle fleet="3" heat diagram="x.x/.o./..x">', 'No fleet of 3 fits'],
    ['<sea-battle board="11/11">', '<sea-battle> has no board'],
    ['<lines-board at-once="3">', '<lines-board> has no at-once'],
    ['<lines-board marks="A1">', 'marks needs diagram or replay'],
    ['<lines-board answer="A1-A2">', 'answer needs diagram'],
  ]) {
    it(message, async () => {
      const element = await mount(markup);
      expect(errorsOf(element)).to.have.length(1);
      expect(errorsOf(element)[0]).to.contain(message);
      expect(textOf(element, '.problem')).to.contain(message);
    });
  }

  it('for every attribute that only some of the three games have', () => {
    const all = ['sea-battle', 'lines-board', 'tank-arena'].map((tag) =>
      Object.keys(GAMES.get(tag).attributes),
    );
    const some = new Set(all.flat().filter((name) => !all.every((names) => names.includes(name))));
    expect(GAME_ATTRIBUTES).to.have.members([...some]);
  });
});

describe('a <pre> that Markdown has handled', () => {
  for (const [how, child] of [
    ['fenced', `<pre><code class="language-text">${BALLS}</code></pre>`],
    [
      'highlighted',
      `<p></p><div class="highlight"><pre><code><span>${BALLS}</span></code></pre></div>`,
    ],
    ['taken for code', `<pre><code>&lt;pre&gt;\n${BALLS}\n&lt;/pre&gt;\n</code></pre>`],
  ]) {
    it(`is read and hidden when ${how}`, async () => {
      const game = await mount(`<lines-board>${child}</lines-board>`);
      expect(game.view.rules.board).to.eql(BALLS.replaceAll(' ', '').split('\n'));
      expect(game.querySelector('pre').checkVisibility()).to.equal(false);
    });
  }

  it('is told of when it has been pushed out, unless it is the page’s own', async () => {
    for (const [text, told] of [
      [BALLS, true],
      ['npm install', false],
    ]) {
      const game = (await mount(`<p><lines-board><pre>${text}</pre></lines-board></p>`))
        .firstElementChild;
      await settled(game);
      expect(/pushed out/.test(textOf(game, '.problem'))).to.equal(told);
    }
  });
});
