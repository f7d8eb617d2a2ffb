// Pages that are not in UTF-8. A browser reads a classic script in the encoding of its page.
import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { script, useHostPages } from '../../support/host-page.js';
import { choose, ROOT } from '../../support/pages.js';
import { allGames, TAGS } from '../../support/players.js';

const { open, serve } = useHostPages();
const ENCODINGS = { 'no charset': '', 'windows-1251': '<meta charset="windows-1251">' };
const SAMPLES = {
  en: ['· Destroy every enemy.', 'Invite a friend'],
  ru: ['· Уничтожьте всех врагов.', 'Пригласить друга'],
  zh: ['· 消灭所有敌人。', '邀请好友'],
};

async function visit(head, body, language = 'en') {
  const markup = `<!doctype html><html lang="${language}">${head}<body>${body}`;
  return open(serve('/page.html', markup, { 'content-type': 'text/html' }));
}

/** All the markup inside each game, with its labels, and all its styles. */
const contentOf = (page) =>
  page.$$eval(TAGS.join(), async (games) => {
    // The menu names online play.
    for (const { shadowRoot } of games)
      shadowRoot.querySelector('[part=toolbar] > :last-child').click();
    await Promise.all(games.map(({ updateComplete }) => updateComplete));
    return games.flatMap(({ shadowRoot }) => [
      shadowRoot.innerHTML.replace(/<!--.*?-->/g, '').replace(/\s+/g, ' '),
      ...shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) =>
        [...cssRules].map(({ cssText }) => cssText),
      ),
    ]);
  });

it('the scripts are plain ASCII, and so the same in any encoding', () => {
  const dist = join(ROOT, 'dist');
  const scripts = ['.', 'site', 'languages'].flatMap((folder) =>
    readdirSync(join(dist, folder))
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(folder, name)),
  );
  assert.ok(scripts.includes('recess-games.js'));
  assert.deepEqual(
    scripts.filter((path) => !isAscii(readFileSync(join(dist, path)))),
    [],
  );
});

for (const [encoding, language] of [
  ['no charset', 'en'],
  ['windows-1251', 'ru'],
  ['no charset', 'zh'],
]) {
  it(`with ${encoding}, the games and online play read as in UTF-8: ${language}`, async () => {
    const scripts = script() + script('online');
    const page = await visit(ENCODINGS[encoding] + scripts, allGames(), language);
    assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
    const content = await contentOf(page);
    for (const sample of SAMPLES[language]) assert.ok(content.join().includes(sample), sample);
    const inUtf8 = await visit(`<meta charset="utf-8">${scripts}`, allGames(), language);
    assert.deepEqual(content, await contentOf(inUtf8));
  });
}

it('the lab runs a bot that is not written in ASCII', async () => {
  const page = await visit(
    ENCODINGS['windows-1251'] + script('bot-lab'),
    '<bot-lab games="2" moves="3"></bot-lab>',
  );
  const lab = await page.$('bot-lab');
  await lab.evaluate((element) => (element.code += '\nlet 词 = "привет"; console.log(词);'));
  await choose(lab, 'Measure');
  await page.waitForFunction(
    ({ shadowRoot }) => shadowRoot.textContent.includes('Your bot’s mean is'),
    { polling: 20 },
    lab,
  );
  assert.match(await lab.$eval('>>> [part=console]', (node) => node.textContent), /привет/);
});
