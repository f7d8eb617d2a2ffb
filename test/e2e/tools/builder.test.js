// The embed builder's forms: what each purpose asks for, its advice, and loading a tag.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { lines } from '../../../dist/modules/games/index.js';
import { openTool, prefer } from '../../support/arcade.js';
import { builderOn, DESKTOP, editing, published, RECORD } from '../../support/builder.js';
import { assertAccessible, choose, fileUrl, useBrowser, useServer } from '../../support/pages.js';
import { until } from '../../support/players.js';

const open = useBrowser();
const serve = useServer();
const start = async (address = '#embed', viewport = DESKTOP) =>
  builderOn(await open(fileUrl('index.html') + address, { viewport }));
/** A snippet's tag, without its fallback. */
const tagIn = (snippet) => /<div .*?>\n(.*)<\/div>/s.exec(snippet)[1].replace(/\n<span.*\n/, '');

it('each purpose shows only its own fields, and keeps its values to itself', async () => {
  const builder = await start();
  await builder.part('.places');
  assert.equal(await builder.has('.notice'), false);
  const labelsOf = async (purpose) => (await builder.press(purpose), builder.labels());
  assert.deepEqual(await labelsOf('Puzzle'), [
    'Columns',
    'Rows',
    'Balls in a line',
    'Move limit (0: none)',
    'Caption',
  ]);
  await builder.fill('Move limit (0: none)', '7');
  assert.deepEqual(await labelsOf('Diagram'), ['Columns', 'Rows', 'Caption', 'Marks']);
  await builder.fill('Marks', 'A1');
  assert.deepEqual(await labelsOf('Game'), ['Rules', 'Opens on', 'Seed', 'Paint your own board']);
  assert.equal(tagIn(await builder.snippet()), '<lines-board></lines-board>');
  await builder.press('Puzzle');
  assert.equal(await builder.valueOf('Move limit (0: none)'), '7');
});

it('a puzzle is said to be solvable, or not, and can be set as an assignment', async () => {
  const builder = await start(editing('lines-board', { make: 'puzzle' }));
  await builder.says(/Solvable in 3 moves\./);
  await builder.fill('Move limit (0: none)', '2');
  await builder.says(/It cannot be solved in 2 moves\./);
  await builder.fill('Move limit (0: none)', '');
  await builder.brush('black ball');
  await builder.drag('C4');
  await builder.says(/It cannot be solved\./);
  const grid = await builder.grid();
  await builder.press('Assignment');
  await builder.says(/a win passes/);
  assert.equal(await builder.grid(), grid);
  assert.doesNotMatch(await builder.snippet(), /goal=/);
});

describe('an exercise', () => {
  it('has the clearing moves for answers, until others are typed', async () => {
    const diagram = '111../...../...2./1..2./...22';
    const builder = await start(editing('lines-board', { make: 'exercise', diagram, line: 4 }));
    assert.equal(await builder.valueOf('Right answers'), 'A4-D1, E5-D2');
    await builder.brush('Empty');
    await builder.drag('A4');
    assert.equal(await builder.valueOf('Right answers'), 'E5-D2');
    await builder.fill('Right answers', 'A1-A2');
    await builder.drag('E5');
    assert.equal(await builder.valueOf('Right answers'), 'A1-A2');
    await builder.press('Fill in the moves that clear a line');
    await builder.says(/Put this right first:\s+Type the right moves/);
  });

  it('starts on a copy of the diagram, and from then on each has its own', async () => {
    const diagram = '111../...../...2./1..2./...22';
    const builder = await start(editing('lines-board', { diagram, marks: 'A1', line: 4 }));
    await builder.press('Exercise');
    assert.equal(await builder.grid(), diagram);
    assert.equal(await builder.valueOf('Marks, shown after the answer'), '');
    await builder.press('Diagram');
    await builder.press('Start over');
    await builder.press('Exercise');
    assert.equal(await builder.grid(), diagram);
  });

  it('keeps its cells when the language, and so their letters, change', async () => {
    const values = { diagram: '.x./.../...', answer: 'в1, А1', marks: 'Б2-В3=В3 blue,А2=(а Б2)' };
    const builder = await start('?lang=ru' + editing('sea-battle', values));
    await builder.fill('Верные ответы', 'В1, A1');
    assert.equal(await builder.valueOf('Верные ответы'), 'В1, А1');
    await prefer(builder.page, 'language', 'en');
    assert.match(
      await builder.snippet('WordPress'),
      /answer="C1, A1" marks="B2-C3=В3 blue,A2=\(а Б2\)"/,
    );
  });

  it('takes a cell that is as good as the hottest', async () => {
    const builder = await start(editing('sea-battle', { make: 'exercise' }));
    assert.equal(await builder.valueOf('Right answers'), 'C2, C4');
  });

  it('has the hottest cells for answers', async () => {
    const diagram = '..o../..x../..o../...../.....';
    const builder = await start(editing('sea-battle', { diagram, fleet: 2, answer: 'A5' }));
    await builder.press('Fill in the hottest cells');
    assert.equal(await builder.valueOf('Right answers'), 'B2, D2');
  });
});

describe('an assignment', () => {
  it('has the normal bot’s score on its seed for a goal, until another is chosen', async () => {
    const builder = await start(editing('lines-board', { make: 'assignment' }));
    await builder.fill('Seed', 'week 3');
    await builder.fill('Move limit', '12');
    const [easy, normal, expert] = ['easy', 'normal', 'expert'].map((level) => {
      const match = lines.start({ preset: 'classic', seed: 'week 3', moves: 12 });
      while (!match.outcome) match.play(lines.bot(level, 'week 3')(match.view()));
      return match.outcome.score;
    });
    await builder.says(RegExp(`Easy: ${easy || '–'}\\s+Normal: ${normal}\\s+Expert: ${expert}`));
    assert.match(await builder.snippet(), RegExp(` goal="${normal}"`));
    await builder.press(`Expert: ${expert}`);
    await builder.fill('Seed', 'week 4');
    assert.match(await builder.snippet(), RegExp(`"week 4".* goal="${expert}"`));
  });

  it('in the lab has for a goal a mean that the normal bot reaches', async () => {
    const builder = await start(editing('sea-battle', { make: 'assignment' }));
    await builder.press('Students write a bot');
    await builder.fill('Games to measure', '3');
    await builder.says(/Expert: \d/);
    assert.match(await builder.snippet(), /<bot-lab solo="on" games="3" .*game="sea-battle"/);
    const lab = await builder.preview();
    await choose(lab, 'Measure');
    const means = await until(lab, ({ shadowRoot }) =>
      /Normal\s+([\d.]+) ±/.exec(shadowRoot.querySelector('[part=chart]').innerText),
    );
    assert.equal(
      await builder.valueOf('Goal for the mean'),
      `${Math.ceil((await means.jsonValue())[1])}`,
    );
  });

  it('has a seed of its own, which a reload keeps', async () => {
    const builder = await start(editing('sea-battle', { make: 'assignment' }));
    const seed = await builder.valueOf('Seed');
    await builder.addressHas('seed', seed);
    await builder.page.reload();
    assert.equal(await builder.valueOf('Seed'), seed);
  });

  it('is still there after a reload on another page of the site', async () => {
    const builder = await start(editing('sea-battle', { make: 'assignment' }));
    const seed = await builder.valueOf('Seed');
    await builder.addressHas('seed', seed);
    await openTool(builder.page, 'grade');
    await builder.page.reload();
    await openTool(builder.page, 'embed');
    assert.equal(await builder.valueOf('Seed'), seed);
  });

  it('is not offered with a goal that nobody can meet', async () => {
    const builder = await start(editing('sea-battle', { goal: 5 }));
    await builder.says(/Put this right first:\s+Nobody can pass: even with no miss it takes 20/);
  });

  it('is not offered without a goal', async () => {
    const builder = await start(editing('lines-board', { make: 'assignment', moves: 1 }));
    await builder.says(/Put this right first:\s+Type a goal/);
    await builder.fill('Goal', '5');
    assert.match(await builder.snippet(), / goal="5"/);
  });

  it('always ends, and keeps its words when the game changes', async () => {
    const builder = await start(editing('lines-board', { make: 'assignment' }));
    await builder.fill('Title', 'Week 3');
    assert.match(await builder.snippet(), / moves="50"/);
    await builder.fill('Move limit', '0');
    await builder.says(/Put this right first:\s+Set a limit above 0/);
    await builder.press('Sea Battle');
    assert.match(await builder.snippet(), /<h2>Week 3<\/h2>\n<sea-battle solo="on"/);
    await builder.press('Tanks');
    await builder.fill('Goal', '100');
    assert.match(await builder.snippet(), /preset="campaign".* ticks="18000"/);
  });
});

it('nothing is offered while a value is bad, and its field says why', async () => {
  const builder = await start();
  for (const [tag, values, label, message, good] of [
    ['lines-board', { colors: 12 }, 'Colours', /“Colours” cannot be "12"/, '4'],
    [
      'sea-battle',
      { size: 5 },
      'Ship lengths',
      /“Ship lengths” .* too crowded for “Field size” 5/,
      '2',
    ],
    ['lines-board', { replay: 'RG1.x' }, 'Record, or a link to a replay', /record/, RECORD],
    ['sea-battle', { diagram: '../..', marks: 'Z9' }, 'Marks', /Z9 is off the board/, 'A1'],
  ]) {
    await builder.follow(editing(tag, values));
    await builder.says(RegExp(`Put this right first:\\s+.*${message.source}`));
    assert.deepEqual(await builder.has('.steps'), false);
    const field = await builder.field(label);
    assert.equal(await field.evaluate(({ ariaInvalid }) => ariaInvalid), 'true');
    await builder.fill(label, good);
    await builder.snippet();
  }
});

describe('loading', () => {
  const ROWS = ['11...', '.....', '..1..', '.....', '.....'];
  const GRID = ROWS.join('\n');
  const PUZZLE = `<lines-board board="${ROWS.join('/')}" line="3" spawn="0"></lines-board>`;
  const SEEDED = '<lines-board preset="classic" seed="week 3"></lines-board>';
  const opening = '<lines-board line=3 spawn=0>';

  it('reads a tag as people paste it', async () => {
    const builder = await start();
    for (const [pasted, expected] of [
      [`<script src="x.js" defer></script>\n${SEEDED}`, SEEDED],
      ['<LINES-BOARD PRESET=“Classic” seed=”week 3″ />', SEEDED],
      ['<lines-board\u00a0preset="classic” seed=«week 3»>', SEEDED],
      [`\`\`\`html\n${SEEDED.replaceAll('<', '&lt;')}\n\`\`\``, SEEDED],
      ['<iframe src="/?embed=lines-board&amp;preset=classic&amp;seed=week+3"></iframe>', SEEDED],
      [' https://example.org/?lang=en#edit=lines-board&preset=classic&seed=week+3\n', SEEDED],
      [
        `<lines-board replay="${RECORD}"><p\u00a0data-at=“1”>Here</p>`,
        `<lines-board replay="${RECORD}">\n<p data-at="1" hidden="">Here</p></lines-board>`,
      ],
      ['Play: [Lines-Board preset=“Classic” seed="week 3"]', SEEDED],
      [
        '<sea-battle seed="a “b” c" solo>',
        '<sea-battle seed="a &#8220;b&#8221; c" solo="on"></sea-battle>',
      ],
      [`${opening}<div class="highlight"><pre><code>${GRID}</code></pre></div>`, PUZZLE],
      [`<p>${opening}</p>\n<pre>${ROWS.join('<br>')}</pre>\n<p></lines-board></p>`, PUZZLE],
      [`<p>${SEEDED}</p>\n<pre>npm install recess-games</pre>`, SEEDED],
      [`<lines-board line=3 spawn=0 board="11…/…../..1../…../…..">`, PUZZLE],
      [`<lines-board board="${ROWS.join('/')}">`, PUZZLE.replace(' line="3" spawn="0"', '')],
    ]) {
      await builder.paste(pasted);
      assert.equal(tagIn(await builder.snippet()), expected, pasted);
      await builder.press('Undo');
    }
  });

  it('gives back each purpose from what it gives for each place', async () => {
    const builder = builderOn(await open(published(serve('/index.html#embed'))));
    const words = { caption: 'Is a < b?\nSay “why”.', right: 'Yes & <b>', wrong: 'No' };
    for (const address of [
      editing('tank-arena', { make: 'map' }),
      editing('bot-lab', {
        game: 'tanks',
        games: 1,
        ticks: 9,
        goal: 1,
        starter: 'a < b\n\n  && c',
      }),
      editing('sea-battle', {
        lang: 'ru',
        diagram: '.x./.../...',
        answer: 'A1',
        marks: 'A1=(a, b)',
        ...words,
      }),
      editing('sea-battle', {
        heading: 'A <b>',
        instructions: 'One\nTwo',
        goal: 60,
        count: 'last',
      }),
      editing('lines-board', { replay: RECORD, 'comment-1': words.caption, 'marks-0': 'A1-B2' }),
    ]) {
      await builder.follow(address);
      await builder.addressHas('edit', new URLSearchParams(address.slice(1)).get('edit'));
      for (const place of ['A web page', 'WordPress', 'A Markdown site', 'A link']) {
        const snippet = await builder.snippet(place);
        await builder.paste('<lines-board>');
        await builder.paste(snippet);
        assert.equal(await builder.snippet(place), snippet);
        assert.equal(await builder.has('.notice'), false);
      }
    }
  });

  it('leads from a guide’s link to the work in that form', async () => {
    const link = editing('sea-battle', { make: 'diagram' });
    const builder = await start(link);
    await builder.fill('Caption', 'My own');
    await builder.press('Puzzle');
    await builder.page.goto('about:blank');
    await builder.page.goto(fileUrl('index.html') + link);
    assert.equal(await builder.valueOf('Caption'), 'My own');
  });

  it('takes no theme from its own iframe, and says when a link replaces work', async () => {
    const builder = builderOn(await open(published(serve('/index.html#embed'))));
    await builder.fill('Seed', 'mine');
    await builder.paste(await builder.snippet('Moodle'));
    assert.doesNotMatch(await builder.snippet(), /theme/);
    await builder.follow(editing('sea-battle', { seed: 'theirs' }));
    await builder.says(/Sea Battle/);
    assert.equal(await builder.has('.notice'), false);
    await builder.follow(editing('lines-board', { seed: 'theirs' }));
    await builder.says(/taken the place of your own work/);
  });

  it('says what it cannot take, and loses nothing', async () => {
    const builder = await start(editing('lines-board', { seed: 'mine' }));
    await builder.paste('<chess-board>');
    await builder.says(/There is no game’s tag/);
    await builder.press('Load a tag');
    await builder.paste('?embed=chess');
    await builder.says(/There is no game “chess”/);
    assert.equal(await builder.valueOf('Seed'), 'mine');
    await builder.paste('<lines-board preset="hard" onclick="x()"><img src=x onerror="x()">Hi');
    await builder.says(/Left out.*: onclick\. .*only the plain text/);
    assert.equal(await builder.valueOf('Rules'), 'hard');
    await builder.press('Undo');
    assert.equal(await builder.valueOf('Seed'), 'mine');
  });
});

it('every purpose fits a small phone and passes axe', async () => {
  const { page, part } = await start('?theme=dark&lang=ru#embed', { width: 320, height: 640 });
  await (await part('.places button')).click();
  for (const purpose of await (await part('.purposes')).$$('button')) {
    await purpose.click();
    await part('#snippet, .result .problem');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await assertAccessible(page);
  }
});
