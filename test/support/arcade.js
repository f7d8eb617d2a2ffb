// Finds the way round the demo site, with real presses.
import { buttonOf, choose, clickOn } from './pages.js';
import { playOn, TAGS, until } from './players.js';

/** The element on a game's own page, once it is drawn. */
export async function gameOn(page, tag) {
  const game = await page.waitForSelector(`game-page > ${tag}`);
  await until(game, ({ hasUpdated }) => hasUpdated);
  return game;
}

export const cardLink = (page, address) =>
  page.waitForSelector(`game-arcade a[href="#${address}"]`);

/** Follows a link of the arcade, such as `lines-board/daily`. */
export async function enter(page, address) {
  await clickOn(await cardLink(page, address));
  return gameOn(page, address.split('/')[0]);
}

/** Presses the way home: in the header, on a game's start screen, or in its menu. */
export async function goHome(page) {
  const game = await page.$('game-page > *');
  if (!game) return page.click('nav a[href="#play"]');
  const label = await page.evaluate(
    () =>
      window[Symbol.for('recess-games:languages')].get(document.documentElement.lang)?.site
        .allGames,
  );
  if (!(await game.$('>>> .start-menu')))
    await clickOn(await game.$('>>> [part=toolbar] > :last-child'));
  return clickOn(await buttonOf(game, label ?? 'All games'));
}

export async function leave(page) {
  await goHome(page);
  await page.waitForSelector('.cards');
}

/** Goes through the second door to `embed`, `lab` or `grade`. */
export async function openTool(page, name) {
  await page.click('nav a[href="#teach"]');
  await page.locator(`teach-page >>> a[href="#${name}"]`).click();
}

/** Chooses the `language` or the `theme`, from the header or from a game's menu. */
export async function prefer(page, name, value) {
  const game = await page.$('game-page > *');
  if (game) for (const label of ['Menu', 'Language and theme']) await choose(game, label);
  else await page.click('header button');
  await page.select(`dialog[open] [name=${name}]`, value);
  await page.click('dialog[open] button');
  await page.waitForSelector('body > dialog:not([open])');
}

/** Starts each game by the first button on its card, plays a little, and comes back. */
export async function playArcade(page) {
  for (const tag of TAGS) {
    await (await page.waitForSelector(`[data-game=${tag}] .modes a`)).click();
    const game = await gameOn(page, tag);
    if (tag === 'tank-arena') {
      await until(game, ({ view }) => view.tick > 0);
      await page.keyboard.press('Enter');
    }
    await playOn(game);
    await leave(page);
  }
}
