import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHostPages } from '../../support/host-page.js';
import { choose } from '../../support/pages.js';

const { visit } = useHostPages();
const DIAGRAMS = [
  '<sea-battle fleet="3 2" heat diagram="..x../.o.../...../...../....." marks="B1=a"></sea-battle>',
  '<lines-board diagram="11./.../..1" answer="C3-C1"></lines-board>',
  '<tank-arena diagram="E.#/~%_/1B@"></tank-arena>',
];

/** Runs before the page's scripts, and counts whatever would make a page work later. */
function countWork() {
  window.work = [];
  const spy = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...values) {
      window.work.push(name);
      return original.apply(this, values);
    };
  };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback'])
    spy(window, name);
  for (const name of ['getItem', 'setItem']) spy(Storage.prototype, name);
  spy(Element.prototype, 'animate');
}

const post = (count) => Array.from({ length: count }, (_, index) => DIAGRAMS[index % 3]).join('');

/** Runs before the page's scripts: nothing that waits for its turn gets one, until `nextTurn`. */
function holdTurns() {
  const timers = [];
  window.requestAnimationFrame = () => 0;
  window.setTimeout = (ring) => timers.push(ring);
  window.nextTurn = async () => {
    for (const ring of timers.splice(0)) ring();
    await new Promise((seen) => new IntersectionObserver(seen).observe(document.body));
  };
  window.drawn = () =>
    [...document.querySelectorAll('[diagram]')].flatMap(({ shadowRoot }, index) =>
      shadowRoot?.querySelector('.picture > *') ? index : [],
    );
}

const visitHeld = (markup) =>
  visit(markup, { prepare: (fresh) => fresh.evaluateOnNewDocument(holdTurns) });

test('fifty diagrams use no storage or animation, and no timer once they are drawn', async () => {
  const page = await visit(post(50), {
    prepare: (fresh) => fresh.evaluateOnNewDocument(countWork),
  });
  const { early, late, drawn } = await page.evaluate(async () => {
    const all = [...document.querySelectorAll('[diagram]')];
    const frame = () =>
      new Promise((seen) => new IntersectionObserver(seen).observe(document.body));
    await Promise.all(all.map(({ updateComplete }) => updateComplete));
    await frame();
    await frame();
    const early = window.work.splice(0).filter((name) => !/Timeout|Frame/.test(name));
    scrollTo(0, 2000);
    await frame();
    return {
      early,
      late: window.work,
      drawn: all.filter(({ shadowRoot }) => shadowRoot.querySelector('.picture')).length,
    };
  });
  assert.deepEqual([early, late, drawn], [[], [], 50]);
});

const SECTIONS = Array.from(
  { length: 30 },
  (_, index) =>
    `<h2 id="s${index}">Part ${index}</h2><p style="height: 200px"></p>${DIAGRAMS[index % 3]}`,
).join('');
/** As in a browser that does not keep the reader's place when what is above them grows. */
const LONG_POST = `<style>* { overflow-anchor: none }</style><a href="#s25">Jump</a>${SECTIONS}`;

const topOf = (page, id) =>
  page.evaluate(async (name) => {
    if (!window.nextTurn)
      await Promise.all(
        [...document.querySelectorAll('[diagram]')].map((each) => each.updateComplete),
      );
    else while (window.drawn().length < 30) await window.nextTurn();
    return Math.round(document.getElementById(name).getBoundingClientRect().top);
  }, id);

test('a post of eight diagrams has them all at once', async () => {
  const page = await visitHeld(post(8));
  assert.equal(await page.evaluate(() => window.drawn().length), 8);
});

test('a long post is drawn from the top, and all at once for printing', async () => {
  const page = await visitHeld(LONG_POST);
  const [first, printed] = await page.evaluate(async () => {
    while (window.drawn().length === 0) await window.nextTurn();
    const first = window.drawn();
    dispatchEvent(new Event('beforeprint'));
    return [first, window.drawn().length];
  });
  assert.ok(first[0] === 0 && first.length < 30, `${first}`);
  assert.equal(printed, 30);
});

test('a reader who goes down a long post while it is drawn stays where they went', async () => {
  for (const go of [
    (page) => page.click('a'),
    (page) => page.$eval('#s25', (heading) => heading.scrollIntoView()),
  ]) {
    const page = await visitHeld(LONG_POST);
    await go(page);
    assert.ok(Math.abs(await topOf(page, 's25')) < 25);
  }
});

test('a long post opens at its anchor, and after a reload where the reader was', async () => {
  const page = await visit(LONG_POST);
  await topOf(page, 's0');
  await page.$eval('#s20', (heading) => (heading.scrollIntoView(), scrollBy(0, 300)));
  const [address, before] = [page.url(), await topOf(page, 's20')];
  await page.reload();
  assert.equal(await topOf(page, 's20'), before);
  await page.goto('about:blank');
  await page.goto(`${address}#s25`);
  assert.equal(Math.abs(await topOf(page, 's25')), 0);
});

test('a game in a long post answers its page before its turn, and shows that game', async () => {
  const page = await visitHeld(`${post(30)}<sea-battle id="game" solo seed="1"></sea-battle>`);
  const [answer, shots] = await page.$eval('#game', async (game) => {
    const answer = [!!game.hasUpdated, game.play({ x: 0, y: 0 }).ok];
    while (!game.hasUpdated) await window.nextTurn();
    return [answer, game.shadowRoot.querySelector('[part=score]').textContent];
  });
  assert.deepEqual(answer, [false, true]);
  assert.match(shots, /\b1\b/);
});

test('a diagram of a usual board has at most 400 nodes, also as an exercise', async () => {
  const rows = (row, count) => Array(count).fill(row).join('/');
  const page = await visit(`
    <sea-battle heat answer="A1" marks="B1=a" diagram="${rows('..........', 10)}"></sea-battle>
    <lines-board answer="B1-A1" diagram="${rows('.1234567.', 9)}"></lines-board>
    <tank-arena diagram="E.....E.....E/${rows('.##.%@~@%.##.', 11)}/____1#B#2____"></tank-arena>`);
  await choose(await page.$('sea-battle'), 'Show answer');
  const counts = await page.$$eval('[diagram]', (all) => {
    const count = (node) => [...node.childNodes].reduce((sum, child) => sum + count(child), 1);
    return all.map(({ shadowRoot }) => count(shadowRoot));
  });
  assert.ok(
    counts.every((nodes) => nodes > 100 && nodes <= 400),
    `${counts}`,
  );
});

test('diagrams print with no bitmap in them', async () => {
  const page = await visit(DIAGRAMS.join(''));
  await page.waitForSelector('tank-arena >>> .picture');
  assert.equal(Buffer.from(await page.pdf()).includes('/Subtype /Image'), false);
});
