// What people do in WordPress's own pages: log in, and write a post in either editor.
import { PASSWORD } from './wordpress-site.js';

export const BLOCK = '.wp-block-recess-games-game';

/** Waits for the page that the click leads to. */
export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}

/** On the login form, which then goes on to the page that was asked for. */
export async function logIn(page, user) {
  // The form takes the focus and empties the password by a timer, so nothing is typed.
  await page.evaluate(
    (name, password) => {
      const form = document.querySelector('#loginform');
      form.log.value = name;
      form.pwd.value = password;
      window.submitted = true;
      form.submit();
    },
    user,
    PASSWORD,
  );
  await page.waitForFunction(() => !window.submitted && document.readyState === 'complete');
}

/** Through the clipboard, into whatever has the focus. */
export async function paste(page, text) {
  const origin = new URL(page.url()).origin;
  await page.browserContext().overridePermissions(origin, ['clipboard-sanitized-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.down('Control');
  await page.keyboard.press('v');
  await page.keyboard.up('Control');
}

/** Waits for it to open. It will publish with no further question. */
export async function enterBlockEditor(page) {
  await page.waitForSelector('.edit-post-header, .edit-site-header');
  await page.evaluate(() => window.wp.data.dispatch('core/editor').disablePublishSidebar());
}

/** Finds the block in the inserter by these words. */
export async function insertBlock(page, words) {
  await page.locator('[class*=__inserter-toggle]').click();
  await (await page.waitForSelector('.block-editor-inserter__search input')).type(words);
  await page.locator('.editor-block-list-item-recess-games-game').click();
}

/** The field with this label in the selected block. */
export async function fieldOf(frame, label) {
  const found = await frame.waitForSelector(`${BLOCK}.is-selected label::-p-text(${label})`);
  return found.evaluateHandle(({ control }) => control);
}

export async function pick(frame, label, option) {
  const list = await fieldOf(frame, label);
  const value = await list.evaluate(
    ({ options }, wanted) => [...options].find(({ text }) => text === wanted).value,
    option,
  );
  await list.select(value);
}

/** Publishes or updates in the block editor, and gives the post's id. */
export async function publish(page) {
  await page.locator('.editor-post-publish-button[aria-disabled=false]').click();
  await page.waitForSelector('.components-snackbar');
  return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
}
