// What a game uses does not reach a slide deck, a page's shortcuts or its dialog. All else does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf } from '../../support/clocked-input.js';
import { swipeThrough } from '../../support/finger.js';
import { script, useHostPages } from '../../support/host-page.js';
import { choose } from '../../support/pages.js';
import { cellOf, playOn, show, TAGS, until } from '../../support/players.js';

const { visit } = useHostPages();
const REVEAL = '/node_modules/reveal.js/dist/reveal';

async function deckWith(markup) {
  const page = await visit(
    `<div class="reveal"><div class="slides">
       <section>Before</section><section>${markup}</section><section>After</section>
     </div></div>
     <script>Reveal.initialize({ transition: 'none', height: 900, scrollActivationWidth: null })</script>`,
    {
      head: `<link rel="stylesheet" href="${REVEAL}.css"><script src="${REVEAL}.js"></script>${script()}`,
      viewport: { width: 1000, height: 900, hasTouch: true, isMobile: true },
    },
  );
  await page.waitForFunction(() => window.Reveal.isReady());
  await page.evaluate(() => window.Reveal.slide(1));
  const game = await page.$(TAGS.join());
  await show(game);
  return { page, game, slide: () => page.evaluate(() => window.Reveal.getIndices().h) };
}

const swipeBy = (page, { x, y }, distance) =>
  swipeThrough(
    page,
    [0, 0.3, 0.6, 1].map((share) => [x + distance * share, y]),
  );

test('drawing a ship turns no slide of reveal.js, and a swipe beside the game does', async () => {
  const { page, game, slide } = await deckWith('<sea-battle></sea-battle>');
  const [from, to] = await Promise.all(
    [3, 0].map(async (x) => centreOf(await cellOf(game, 'own', { x, y: 0 }))),
  );
  await swipeBy(page, from, to.x - from.x);
  await until(game, ({ shadowRoot }) => shadowRoot.querySelectorAll('.on-ship').length === 4);
  assert.equal(await slide(), 1);
  await swipeBy(page, await centreOf(await game.$('>>> [part=status]')), -200);
  assert.equal(await slide(), 2);
});

test('steering by touch turns no slide', async () => {
  const { page, game, slide } = await deckWith(
    '<tank-arena enemies="0" stray-shells="off"></tank-arena>',
  );
  await choose(game, 'Start');
  await until(game, ({ view }) => view.tick > 0);
  const stick = await centreOf(await game.$('>>> .stick'));
  await swipeBy(page, { ...stick, x: stick.x + 40 }, -110);
  await until(game, ({ view }) => view.tanks[0].facing === 'left');
  assert.equal(await slide(), 1);
});

test('typing in a field, or binding L, is no shortcut of the deck, but N on the board is', async () => {
  const { page, game, slide } = await deckWith('<tank-arena></tank-arena>');
  for (const label of ['Menu', 'Settings']) await choose(game, label);
  await game.$$eval('>>> details', (all) => all.forEach((details) => (details.open = true)));
  await (await game.$('>>> [aria-label="Player 1: Fire"]')).press('l');
  await (await game.$('>>> fieldset input')).type('4 h l');
  assert.equal(await slide(), 1);
  await choose(game, 'Cancel');
  await page.keyboard.press('n');
  assert.equal(await slide(), 2);
});

for (const tag of TAGS) {
  test(`Esc in a page’s modal dialog closes only the innermost thing: ${tag}`, async () => {
    const page = await visit(`<dialog style="width: 700px"><${tag}></${tag}></dialog>`);
    await page.$eval('dialog', (dialog) => dialog.showModal());
    const game = await page.$(tag);
    const open = () =>
      game.evaluate(({ shadowRoot, parentElement }) => [
        !!shadowRoot.querySelector('.dialog'),
        parentElement.open,
      ]);
    await choose(game, 'Menu');
    await page.keyboard.press('Escape');
    assert.deepEqual(await open(), [false, true]);
    // As a person would who has seen that the menu is gone.
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    assert.deepEqual(await open(), [false, false]);
  });

  test(`focus() gives the keys to the game, even before it is drawn: ${tag}`, async () => {
    const page = await visit('<input autofocus>');
    const game = await page.evaluateHandle((name) => {
      const element = document.body.appendChild(document.createElement(name));
      element.focus();
      return element;
    }, tag);
    await until(game, ({ shadowRoot }) => shadowRoot.activeElement?.closest('.game-view'));
    await page.focus('input');
    await game.evaluate((element) => element.focus());
    assert.ok(await game.evaluate((element) => document.activeElement === element));
    await playOn(game);
  });
}
