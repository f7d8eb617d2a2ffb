// Two properties of the embed builder, under random work: what is previewed is what is published,
// and nothing painted or written is lost.
import { expect } from 'chai';
import fc from 'fast-check';
import '../../../components/index.ts';
import '../../../components/tools/builder/index.ts';
import { errorsOf, find, findAll, mount, settled, unmount } from '../../support/element.js';

const PURPOSES = { game: 0, puzzle: 1, map: 2, diagram: 3, exercise: 4 };
const PLACES = { page: 0, wordpress: 1, markdown: 2 };
const FORMS = [
  ['puzzle', 'lines-board', '123.'],
  ['map', 'tank-arena', '#~%_.'],
  ['diagram', 'lines-board', '112.'],
  ['diagram', 'tank-arena', '#~%_.'],
  ['diagram', 'sea-battle', 'o.'],
  ['exercise', 'lines-board', '112.'],
  ['exercise', 'sea-battle', 'o.'],
];
const WORDS = ['Куда?', '<b> & "q" \'', 'a\n\nb', '{{ x }} *y* [z] \\', '%22 😀', '</div>'];

const work = fc.array(
  fc.record({
    form: fc.constantFrom(...FORMS),
    strokes: fc.array(fc.tuple(fc.nat(4), fc.nat(4), fc.nat()), { maxLength: 3 }),
    caption: fc.option(fc.constantFrom(...WORDS)),
    then: fc.constantFrom('stay', 'stay', 'reopen', 'other tab', 'page', 'wordpress', 'markdown'),
  }),
  { minLength: 3, maxLength: 7 },
);

const openBuilder = (language) => mount(`<embed-builder lang="${language}"></embed-builder>`);
const painterOf = (builder) => find(builder, 'grid-painter');
const captionOf = (builder) => find(builder, 'textarea.caption');
const previewOf = (builder) => find(builder, '.preview > :last-child');

async function press(builder, selector, index = 0) {
  findAll(builder, selector)[index].click();
  await settled(builder);
}

async function show(builder, [purpose, game]) {
  await press(builder, '.purposes button', PURPOSES[purpose]);
  for (let tab = 0; painterOf(builder).game !== game; tab++)
    await press(builder, '.tabs button', tab);
}

async function snippetOf(builder, place) {
  await press(builder, '.places button', PLACES[place]);
  return find(builder, '#snippet')?.value;
}

async function edit(builder, { form, strokes, caption }) {
  await show(builder, form);
  for (const [x, y, piece] of strokes) {
    const { grid } = painterOf(builder);
    const row = [...grid[y]].with(x, form[2][piece % form[2].length]).join('');
    painterOf(builder).dispatchEvent(new CustomEvent('painted', { detail: grid.with(y, row) }));
    await settled(builder);
  }
  if (caption) await write(builder, caption);
}

async function write(builder, caption) {
  Object.assign(captionOf(builder), { value: caption }).dispatchEvent(new Event('input'));
  await settled(builder);
}

async function loadTag(builder, text) {
  await press(builder, '.tools button');
  find(builder, '#pasted').value = text;
  await press(builder, '.form .primary');
}

/** Does the work, and calls `check` after each part of it. */
async function doWork(parts, language, check) {
  localStorage.clear();
  let builder = await openBuilder(language);
  const others = [];
  for (const part of parts) {
    await edit(builder, part);
    await check(builder, part);
    if (part.then === 'reopen') {
      unmount();
      builder = await openBuilder(language);
    } else if (part.then === 'other tab') {
      others.push(await openBuilder(language));
    } else if (part.then !== 'stay') {
      const snippet = await snippetOf(builder, part.then);
      if (snippet) await loadTag(builder, snippet);
    }
  }
  // These were opened before some of the work, and save something else after it.
  for (const other of others.filter(({ isConnected }) => isConnected)) {
    await press(other, '.purposes button', PURPOSES.game);
    await write(other, 'From another tab');
  }
  unmount();
}

const holds = (check) =>
  fc.assert(fc.asyncProperty(work, fc.constantFrom('en', 'ru'), check), { seed: 27, numRuns: 10 });

/** All that a reader can see of it, with an exercise's answer shown. */
async function factsOf(element) {
  await settled(element);
  find(element, '.verdict button:last-child')?.click();
  await settled(element);
  const texts = findAll(element, '.letters, .words, .problem').map((node) => node.textContent);
  const shapes = findAll(element, '.picture, .marks').map((node) => node.innerHTML);
  return { texts, shapes, rules: element.view.rules };
}

it('what is previewed is what is published, on a page in another language', async () => {
  let compared = 0;
  await holds((parts, language) =>
    doWork(parts, language, async (builder) => {
      for (const place of ['page', 'markdown']) {
        const snippet = await snippetOf(builder, place);
        if (!snippet) return;
        const markup = snippet.slice(snippet.indexOf('<div'));
        const page = await mount(`<div lang="${language === 'ru' ? 'en' : 'ru'}">${markup}</div>`);
        const element = page.firstElementChild.firstElementChild;
        expect(await factsOf(element)).to.eql(await factsOf(previewOf(builder)));
        page.remove();
        compared++;
      }
    }),
  );
  expect(compared).to.be.above(50);
}).timeout(60_000);

it('a random maze takes the place of the painting, which comes back, also after a reload', async () => {
  localStorage.clear();
  let builder = await openBuilder('en');
  await edit(builder, { form: FORMS[1], strokes: [[1, 0, 1]] });
  const { grid } = painterOf(builder);
  const toggle = async () => {
    findAll(builder, 'label')
      .find((label) => /random maze/.test(label.textContent))
      .click();
    await settled(builder);
  };
  await toggle();
  expect(await snippetOf(builder, 'page')).to.contain('map="random"');
  expect([painterOf(builder), previewOf(builder).view.rules.map]).to.eql([null, 'random']);
  unmount();
  builder = await openBuilder('en');
  await toggle();
  expect(painterOf(builder).grid).to.eql(grid);
});

function makesLine(grid, from, to) {
  const isSame = (x, y) => grid[y]?.[x] === grid[from.y][from.x] && (x !== from.x || y !== from.y);
  const run = (dx, dy, n = 1) =>
    isSame(to.x + n * dx, to.y + n * dy) ? run(dx, dy, n + 1) : n - 1;
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

it('every answer that is filled in clears a line on the board as it is now', async () => {
  let tried = 0;
  await holds((parts, language) => {
    const exercises = parts.map((part) => ({ ...part, form: FORMS[5] }));
    return doWork(exercises, language, (builder) => {
      const { diagram, answer = '' } = previewOf(builder);
      for (const [, ...ends] of answer.matchAll(/(\w\d)-(\w\d)/g)) {
        const [from, to] = ends.map((name) => ({ x: name.charCodeAt(0) - 65, y: name[1] - 1 }));
        expect(makesLine(diagram.split('/'), from, to), `${diagram} ${answer}`).to.equal(true);
        tried++;
      }
    });
  });
  expect(tried).to.be.above(20);
}).timeout(60_000);

it('nothing painted or written is lost', () =>
  holds(async (parts, language) => {
    const [grids, captions] = [new Map(), new Map()];
    await doWork(parts, language, (builder, { form, strokes, caption }) => {
      if (strokes.length > 0) grids.set(form, painterOf(builder).grid);
      if (caption) captions.set(form, caption);
    });
    const builder = await openBuilder(language);
    for (const form of new Set(parts.map((part) => part.form))) {
      await show(builder, form);
      if (grids.has(form)) expect(painterOf(builder).grid).to.eql(grids.get(form));
      expect(captionOf(builder).value).to.equal(captions.get(form) ?? '');
    }
    unmount();
  })).timeout(60_000);

it('a dense board of 20 by 20 takes its own answer, which is every move that clears', async () => {
  const rows = Array.from({ length: 20 }, (_, y) =>
    y % 2 ? '.'.repeat(20) : '.11'.repeat(6) + '..',
  );
  const builder = await openBuilder('en');
  await loadTag(builder, `#edit=lines-board&make=exercise&line=3&diagram=${rows.join('/')}`);
  const snippet = await snippetOf(builder, 'page');
  const exercise = await mount(/<lines-board.*/.exec(snippet)[0]);
  for (const cells of [
    [1, 21],
    [1, 43],
  ]) {
    for (const index of cells) findAll(exercise, '[role=gridcell]')[index].click();
    await settled(exercise);
  }
  expect(errorsOf(exercise)).to.eql([]);
  expect(exercise.heard.map(({ right }) => right)).to.eql([false, true]);
});

it('the work that release 1.1.0 kept still opens', async () => {
  const map = 'E..../...../..~../1..../..B.#';
  const data = `#${new URLSearchParams({ edit: 'tank-arena', map, make: 'map' })}`;
  localStorage.setItem('recess-games:site:builder', JSON.stringify({ version: 1, data }));
  expect(painterOf(await openBuilder('en')).grid.join('/')).to.equal(map);
});
