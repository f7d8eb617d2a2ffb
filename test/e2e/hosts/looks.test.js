// Pages and browser settings that change how a widget looks: themes, fonts and tight places.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LANGUAGES } from '../../../.config/entries.mjs';
import { script, useHostPages } from '../../support/host-page.js';
import { choose, clickOn } from '../../support/pages.js';
import { allGames, playAll, playOn, show, TAGS, until } from '../../support/players.js';
import { misfitsIn } from '../../support/text-fit.js';
import { eventually } from '../../support/waits.js';

const { visit, serve, open } = useHostPages();
const RECORDS = JSON.parse(readFileSync(new URL('../../fixtures/records.json', import.meta.url)));
const phone = (width) => ({ width, height: 700, isMobile: true, hasTouch: true });
const browserFont = (pixels) => async (page) =>
  (await page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: pixels } });
const overflowOf = (page) =>
  page.evaluate(({ width }) => document.documentElement.scrollWidth - width, page.viewport());
const stylesOf = (page, selector, property) =>
  Promise.all(
    TAGS.map((tag) =>
      page.$eval(`${tag} >>> ${selector}`, (node, name) => getComputedStyle(node)[name], property),
    ),
  );

const PAPER = { light: 'rgb(255, 253, 248)', dark: 'rgb(23, 29, 43)' };
const FOLLOWS_SYSTEM = '<style>:root { color-scheme: light dark }</style>';
const paperBecomes = (page, color) =>
  eventually(
    () => stylesOf(page, '.frame', 'backgroundColor'),
    (papers) => papers.every((paper) => paper === color),
  );

test('a light page has light games, also on a dark system', async () => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const page = await visit(allGames(), { prepare });
  await playAll(page);
  await paperBecomes(page, PAPER.light);
});

for (const [how, styles] of Object.entries({
  'a colour scheme': '.night { color-scheme: dark }',
  'two colours': '.night body { background: #111; color: #999 }',
  'colours in oklch': '.night body { background: oklch(20% 0.04 265); color: lab(90 0 0) }',
  'a gradient':
    'html { background: #fff } .night body { background: linear-gradient(#013, #000); color: #fff }',
  'a slow fade':
    'body { background: #fff; transition: background 0.3s } .night body { background: #000; color: #fff }',
  'no transitions':
    '*, *::before { transition: none !important } .night { background: #000; color: #fff }',
})) {
  test(`games follow a site’s own switch, made with ${how}`, async () => {
    const page = await visit(`<style>${styles}</style>${allGames()}`);
    await paperBecomes(page, PAPER.light);
    for (const theme of ['dark', 'light']) {
      await page.$eval('html', ({ classList }) => classList.toggle('night'));
      await paperBecomes(page, PAPER[theme]);
    }
  });
}

test('a game in a frame, which cannot see its page, follows the system', async () => {
  const page = await open(serve('/index.html?embed=lines-board'));
  for (const value of ['dark', 'light']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const frame = await page.waitForSelector('lines-board >>> .frame');
    await until(
      frame,
      (node, paper) => getComputedStyle(node).backgroundColor === paper,
      PAPER[value],
    );
  }
});

test('a game that was hidden during the switch has followed it', async () => {
  const page = await visit(`<main>${allGames()}</main>`);
  await playAll(page);
  await page.$eval('main', async (main) => {
    main.hidden = true;
    await new Promise(requestAnimationFrame);
    document.documentElement.style.colorScheme = 'dark';
    await new Promise(requestAnimationFrame);
    main.hidden = false;
  });
  await paperBecomes(page, PAPER.dark);
});

for (const [theme, system, shown] of [
  ['auto', 'light', 'light'],
  ['auto', 'dark', 'dark'],
  ['light', 'dark', 'light'],
  ['dark', 'light', 'dark'],
]) {
  test(`theme="${theme}" on a ${system} system is ${shown}, in a page's own colours too`, async () => {
    const page = await visit(FOLLOWS_SYSTEM + allGames(`theme="${theme}"`));
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: system }]);
    const expectPaper = (colors) => paperBecomes(page, colors[shown]);
    await expectPaper(PAPER);
    await page.addStyleTag({ content: 'body { --recess-background: light-dark(#fff, #000) }' });
    await expectPaper({ light: 'rgb(255, 255, 255)', dark: 'rgb(0, 0, 0)' });
  });
}

test('text grows with the browser’s font, and not with the page’s root size', async () => {
  const sizesOn = async (page) => {
    const parts = ['.content', '[part~=toolbar] b', '[part~=status]', '[part~=score]'];
    const sizes = await Promise.all(parts.map((part) => stylesOf(page, part, 'fontSize')));
    return sizes.flat().map(parseFloat);
  };
  const usual = await sizesOn(await visit(allGames()));
  assert.equal(usual[0], 15);
  const page = await visit(allGames(), { prepare: browserFont(32) });
  const large = await sizesOn(page);
  for (const [index, size] of large.entries())
    assert.ok(size >= usual[index] * 1.5, `${usual[index]} px became ${size}`);
  await page.addStyleTag({ content: 'html { font-size: 10px }' });
  assert.deepEqual(await sizesOn(page), large);
  await playAll(page);
});

for (const [place, wrap] of Object.entries({
  'a float': (game) => `<div style="float: left; clear: left">${game}</div>`,
  'a table cell': (game) => `<table><tr><td>${game}</td></tr></table>`,
  'an inline block': (game) => `<div><span style="display: inline-block">${game}</span></div>`,
})) {
  test(`in ${place} a game has its usual size, and still fits a phone`, async () => {
    const games = [...TAGS, 'tank-arena preset="duel"'].map(
      (tag) => `<${tag} seed="1"></${tag.split(' ')[0]}>`,
    );
    const page = await visit(games.map(wrap).join(''));
    const widths = () =>
      page.$$eval(TAGS.join(), (elements) => elements.map(({ offsetWidth }) => offsetWidth));
    await playAll(page);
    assert.deepEqual(await widths(), [860, 520, 658, 538]);
    await page.setViewport({ width: 320, height: 700 });
    assert.equal(await overflowOf(page), 0);
    assert.ok(Math.min(...(await widths())) > 280);
  });
}

/** Presses a button by the mouse, whatever its language, and waits for what it opens. */
async function press(game, selector) {
  await clickOn(await game.waitForSelector(`>>> ${selector}`));
  await game.evaluate(async (element) => {
    await element.updateComplete;
    for (const animation of element.shadowRoot.querySelector('.dialog')?.getAnimations() ?? [])
      animation.finish();
  });
}

/** Those that the present tour looks at. English comes last, since buttons are found by it. */
let languages;

/** The text that does not fit on the game's screen as it stands, in each language. */
const misfitsOf = (game) => misfitsIn(game, languages);

/** Options under which a game is soon over. */
const SHORT = {
  'sea-battle': { size: 5, fleet: '5' },
  'lines-board': { moves: 1 },
  'tank-arena': { ticks: 30 },
};

async function finish(game, options) {
  await game.evaluate((element, short) => Object.assign(element, short).newGame(), options);
  await until(game, (element) => {
    const move = !element.outcome && element.hint();
    if (move) element.play(move);
    return element.outcome && element.shadowRoot.querySelector('.dialog');
  });
}

/** Goes through a game's screens and dialogs, and gathers the text that does not fit in any. */
async function tour(game) {
  const found = new Set();
  const look = async () => (await misfitsOf(game)).forEach((misfit) => found.add(misfit));
  const lookAndClose = async () => {
    await look();
    await press(game, '.heading button');
  };
  await show(game);
  await look();
  await playOn(game);
  await look();
  await choose(game, 'Menu');
  await lookAndClose();
  for (const item of ['How to play', 'Settings']) {
    if (!(await game.$(`>>> [title="${item}"]`))) await choose(game, 'Menu');
    await choose(game, item);
    await lookAndClose();
  }
  await choose(game, 'New game');
  await look();
  await choose(game, 'Exit');
  await look();
  const tag = await game.evaluate(({ localName }) => localName);
  await finish(game, SHORT[tag]);
  await look();
  await choose(game, 'Share');
  await lookAndClose();
  if (await game.$('>>> .dialog')) await lookAndClose();
  await choose(game, 'Menu');
  await choose(game, 'Statistics');
  await look();
  await choose(game, 'My games');
  await lookAndClose();
  const { record } = RECORDS.find(({ name }) => name.startsWith(tag));
  await game.evaluate((element, replay) => (element.replay = replay), record);
  await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.replay'));
  await look();
  await game.evaluate((element) => Object.assign(element, { replay: null, goal: 100 }));
  await look();
  return [...found];
}

/** The same for the start screen with its modes, and where they lead. */
async function tourModes(game) {
  const found = await misfitsOf(game);
  const collection = { 'lines-board': 'Puzzles', 'tank-arena': 'Campaign' }[
    await game.evaluate(({ localName }) => localName)
  ];
  if (collection) {
    await choose(game, collection);
    found.push(...(await misfitsOf(game)));
    await press(game, '.heading button');
  }
  await choose(game, 'Daily');
  return [...found, ...(await misfitsOf(game))];
}

for (const [setting, viewport, font] of [
  ['on a 320 px phone', phone(320), 16],
  ['on a phone with a 32 px font', phone(360), 32],
  ['on a desktop with a 32 px font', { width: 1280, height: 900 }, 32],
]) {
  for (const tag of TAGS) {
    test(`${setting}, every text of ${tag} fits in every language`, async () => {
      const packs = font === 16 ? LANGUAGES : [];
      const head = ['recess-games', 'online', ...packs.map((tag) => `languages/${tag}`)]
        .map((name) => script(name))
        .join('');
      languages = [...packs, 'ru', 'zh', 'en'];
      const page = await visit(
        `<${tag} seed="1"></${tag}><${tag} id="menu" mode="menu"></${tag}>`,
        {
          head,
          viewport,
          prepare: browserFont(font),
        },
      );
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      assert.deepEqual(await tour(await page.$(tag)), []);
      assert.deepEqual(await tourModes(await page.$('#menu')), []);
      const size = await page.$eval('>>> .frame', (frame) => getComputedStyle(frame).fontSize);
      assert.equal(size, `${font}px`);
    });
  }
}
