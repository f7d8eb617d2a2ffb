// What must hold for an element whatever has been done to it. The random-use test checks these.
import assert from 'node:assert/strict';
import { replay } from 'recess-games/games';
import { until } from './players.js';

const movesOf = (record) => record.split('.').slice(2, -1).join('.').replace(/-\d+$/, '');

/** Runs in the page: the record of a game that the element should keep, if it has one. */
function progressIn(host) {
  const { shadowRoot, outcome, storage, demo } = host;
  host.pause();
  const kept = storage && !demo && !host.replay && !shadowRoot.querySelector('.replay') && !outcome;
  return kept && host.record;
}

/** Reloads the page with the element's present attributes, and returns the new element. */
export async function reloadLosesNothing(element) {
  const page = element.frame.page();
  // A game that began with storage off is saved only from the next load.
  const began = await element.evaluate((host) => !host.hadNoStorage);
  const attributes = await element.evaluate((host) =>
    [...host.attributes].map(({ name, value }) => [name, value]),
  );
  const before = began && (await element.evaluate(progressIn));
  const tag = await element.evaluate(({ localName }) => localName);
  await page.reload();
  const reloaded = await page.evaluateHandle(
    async (name, given) => {
      const host = document.createElement(name);
      for (const pair of given) host.setAttribute(...pair);
      document.querySelector('main').replaceChildren(host);
      await host.updateComplete;
      return host;
    },
    tag,
    attributes,
  );
  if (before) {
    const after = await reloaded.evaluate(({ record }) => record);
    assert.equal(after.split('.')[1], before.split('.')[1], 'the same rules, seed and notes');
    assert.ok(movesOf(after).startsWith(movesOf(before)), 'the same moves');
  }
  return reloaded;
}

/** Whatever the player has chosen, the menu leads back to the rules and seed that the page set. */
export async function pageGameComesBack(element, game) {
  const page = await element.evaluate(async (host) => {
    const twin = Object.assign(host.cloneNode(), { storage: false, demo: false });
    const sets = ['seed', ...Object.keys(host.view.rules)].some((name) => {
      const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
      return host.hasAttribute(attribute) && host.getAttribute(attribute) !== '<?>';
    });
    const watching = host.replay || host.shadowRoot.querySelector('.replay');
    const fits = !host.shadowRoot.querySelector('.frame > .problem');
    return sets && fits && !watching && host.toolbar && !host.lang && twin.view.rules;
  });
  if (!page) return;
  await until(element, ({ shadowRoot }) => {
    const discard = [...shadowRoot.querySelectorAll('.dialog button')].find(({ textContent }) =>
      /Discard|Cancel/.test(textContent),
    );
    const closer = discard ?? shadowRoot.querySelector('.dialog .heading button');
    closer?.click();
    return !closer;
  });
  const rules = await element.evaluate(async (host) => {
    host.shadowRoot.querySelector('[aria-label=Menu]').click();
    await host.updateComplete;
    const buttons = [...host.shadowRoot.querySelectorAll('.dialog button')];
    (buttons.find(({ textContent }) => /This page’s game/.test(textContent)) ?? buttons[0]).click();
    return host.view.rules;
  });
  assert.deepEqual(rules, game.start(page).view(0).rules);
}

/** Runs in each page before its scripts: lists the games that have ended, through reloads. */
export function countEndedGames() {
  const ended = new Set(JSON.parse(sessionStorage.ended ?? '[]'));
  let game = 0;
  addEventListener('game-start', ({ target, detail }) => {
    if (!detail.resumed) game = Math.random();
    target.hadNoStorage ||= !target.storage;
  });
  addEventListener('game-end', () => (sessionStorage.ended = JSON.stringify([...ended.add(game)])));
  new MutationObserver(([{ target }]) => (target.hadNoStorage = true)).observe(document, {
    subtree: true,
    attributeFilter: ['storage'],
  });
}

export async function oneGameIsOneResult(page) {
  const [ids, ended] = await page.evaluate(() => [
    Object.keys(localStorage)
      .filter((key) => /:results:/.test(key))
      .map((key) => key.split(':').at(-1)),
    JSON.parse(sessionStorage.ended ?? '[]').length,
  ]);
  assert.equal(new Set(ids).size, ids.length, 'a game has two results');
  assert.ok(ids.length <= ended, `${ids.length} results for ${ended} games`);
}

/** The DOM may show the unhit ships of the one person who is known to be looking, and no others. */
export async function hiddenShipsAreNowhere(element) {
  const shown = await element.evaluate(async (host) => {
    await host.updateComplete;
    const { shadowRoot, outcome, view, record } = host;
    const count = (selector) => shadowRoot.querySelectorAll(selector).length;
    const afloat = (side) => count(`.${side} .ship:not(.wreck, .sinking), .${side} .on-ship`);
    return {
      record,
      open: !!outcome || !!host.replay || !!count('.replay') || !!host.demo,
      covered: count('.hand-over, .cover') > 0,
      target: afloat('target'),
      own: afloat('own'),
      inView: view.own.join('').includes('S'),
      cursor: [...shadowRoot.querySelectorAll('.own [role=gridcell]')].findIndex(
        ({ tabIndex }) => tabIndex === 0,
      ),
    };
  });
  if (shown.open) return;
  assert.equal(shown.target, 0, 'the opponent’s ships are drawn');
  if (!shown.covered || replay(shown.record).notes.opponents.length > 0) return;
  assert.deepEqual(
    [shown.own, shown.inView, shown.cursor],
    [0, false, 0],
    'ships show to an unknown viewer',
  );
}
