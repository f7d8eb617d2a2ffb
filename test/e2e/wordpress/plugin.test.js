// The built zip in a real WordPress. The first test installs it, and the others need that.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { tsImport } from 'tsx/esm/api';
import { choose, ROOT, useBrowser } from '../../support/pages.js';
import { cellOf, playOn, show, TAGS, until } from '../../support/players.js';
import { eventually } from '../../support/waits.js';
import {
  BLOCK,
  enterBlockEditor,
  fieldOf,
  follow,
  insertBlock,
  logIn,
  paste,
  pick,
  publish,
} from '../../support/wordpress-pages.js';
import { startWordPress } from '../../support/wordpress-site.js';

const { embedInShortcode, shortcodeOf } = await tsImport(
  '../../../components/tools/common/shortcode.ts',
  import.meta.url,
);

const [{ record: RECORD }] = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/records.json')));
/** All that an editor, a save or one of WordPress's filters would like to change. */
const AWKWARD =
  'Say "it" or \'it\', “да” -- a < b > c & &amp; <b>x</b> [gallery] \\n \\ 50% %22 # ... … :) ' +
  '*a* _b_ `c` ~~d~~ $1  two\u00a0spaces\nhttps://games.example/?a=1&copy=2';
const EXERCISE = {
  tag: 'lines-board',
  values: {
    diagram: '111../...2./...2./...21/2....',
    line: '4',
    answer: 'E4-D1',
    marks: 'E4-D1 green',
    caption: AWKWARD,
    right: 'Secret praise',
    wrong: 'Secret hint',
  },
};
const MAP = {
  tag: 'tank-arena',
  values: {
    preset: 'campaign',
    map: 'E...E...E/.#.....#./.#.%%%.#./..~~.~~../@#.....#@/........./.#.###.#./..1#B#2..',
  },
};
const REPLAY = {
  tag: 'sea-battle',
  values: {
    replay: RECORD,
    at: '12',
    'comment-12': `Secret comment\n${AWKWARD}`,
    'marks-12': 'G9',
  },
};
const LAB = {
  tag: 'bot-lab',
  values: {
    game: 'lines',
    games: '2',
    starter: 'function bot() {\n  console.log(["Ran"][0], 1 < 2);\n}',
  },
};
const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 360, height: 740 };

let site;
before(async () => (site = await startWordPress()));
after(() => site?.stop());
const open = useBrowser();
afterEach(() =>
  assert.deepEqual(
    site.complaints().filter((line) => /recess-?games/i.test(line)),
    [],
  ),
);

const visit = (query, options) => open(`${site.url}/?${query}`, { viewport: DESKTOP, ...options });
const textAt = async (query) => (await fetch(`${site.url}/?${query}`)).text();
const blockOf = (embed) =>
  `<!-- wp:recess-games/game ${JSON.stringify({ shortcode: shortcodeOf(embed) }).replaceAll('--', '\\u002d\\u002d')} /-->`;
const switchTheme = (name) => site.php('switch_theme($input);', name);

async function openAs(user, path, options) {
  const page = await open(`${site.url}/wp-admin/${path}`, { viewport: DESKTOP, ...options });
  await logIn(page, user);
  return page;
}

async function editAs(user, path) {
  const page = await openAs(user, path);
  await enterBlockEditor(page);
  return page;
}

/** Saved as an Author's, and so filtered. Gives its id. */
function addPost(content) {
  return site.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    return wp_insert_post(wp_slash(['post_title' => 'Post', 'post_content' => $input, 'post_status' => 'publish']));`,
    content,
  );
}

/** Checks that the element has these values and shows no error. */
async function assertShown(frame, { tag, values }) {
  const element = await frame.waitForSelector(tag);
  await until(element, (host) => host.shadowRoot?.querySelector('.frame'));
  const shown = await element.evaluate((host) => {
    const comments = [...host.querySelectorAll('[data-at]')];
    return {
      ...Object.fromEntries([...host.attributes].map(({ name, value }) => [name, value])),
      'comment-12': comments.map(({ textContent }) => textContent).join('\n'),
      'marks-12': comments[0]?.dataset.marks,
      error: host.shadowRoot.querySelector('[role=alert]')?.textContent.trim() ?? '',
    };
  });
  assert.deepEqual(shown, { ...shown, ...values, error: '' });
  return element;
}

async function solve(exercise) {
  await show(exercise);
  for (const cell of [
    { x: 4, y: 3 },
    { x: 3, y: 0 },
  ])
    await (await cellOf(exercise, 'board', cell)).click();
  await until(exercise, ({ shadowRoot }) => shadowRoot.textContent.includes('Secret praise'));
}

const scriptsOn = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /recess-games\/scripts\/(.*)\.js/.exec(name)?.[1] ?? [])
      .sort(),
  );

it('is installed through the upload form', async () => {
  const page = await openAs('admin', 'plugin-install.php?tab=upload');
  await (await page.$('#pluginzip')).uploadFile(join(ROOT, 'dist/recess-games-wordpress.zip'));
  await follow(page, '#install-plugin-submit');
  await follow(page, 'a[href*="action=activate"]');
  assert.match(await page.$eval('tr.active', (row) => row.innerText), /Recess Games.*Version \d/s);
});

describe('the block', () => {
  it('offers games and modes, and what an administrator chose survives an Author’s edit', async () => {
    const page = await editAs('admin', 'post-new.php');
    await page.type('.wp-block-post-title', 'A game');
    await insertBlock(page, 'Lines');
    await show(await page.waitForSelector(`${BLOCK} :is(${TAGS})`));
    assert.match(await page.$eval(BLOCK, (block) => block.innerText), /Python and online play/);
    await pick(page, 'Game', 'Tanks');
    await pick(page, 'Mode', 'Daily');
    await page.waitForSelector('tank-arena[mode=daily]');
    await pick(page, 'Game', 'Sea Battle');
    await pick(page, 'Mode', 'Expert');
    await show(await page.waitForSelector('sea-battle[level=expert]'));
    const id = await publish(page);
    assert.deepEqual(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => /recess/.test(key))),
      [],
    );

    await site.php("wp_update_post(['ID' => $input, 'post_author' => 2]);", id);
    const authors = await editAs('author', `post.php?post=${id}&action=edit`);
    await authors.type('.wp-block-post-title', 'Edited. ');
    await publish(authors);

    const post = await visit(`p=${id}`);
    assert.match(await post.title(), /Edited/);
    await playOn(await assertShown(post, { tag: 'sea-battle', values: { level: 'expert' } }));
    assert.deepEqual(await scriptsOn(post), ['sea-battle']);
  });

  it('is made of a shortcode that an Author pastes into an empty paragraph', async () => {
    const page = await editAs('author', 'post-new.php');
    await page.type('.wp-block-post-title', 'Pasted\n');
    for (const embed of [EXERCISE, MAP, REPLAY, LAB]) {
      await page.waitForSelector('.wp-block-paragraph:focus');
      await paste(page, shortcodeOf(embed));
      // The block leaves a click and the key to the editor, which starts a new paragraph.
      const preview = await assertShown(page, embed);
      if (embed === MAP) await preview.click();
      await page.keyboard.press('Enter');
    }
    const post = await visit(`p=${await publish(page)}`);
    await solve(await assertShown(post, EXERCISE));
    await playOn(await assertShown(post, MAP));
    await until(await assertShown(post, REPLAY), (host) =>
      host.innerText.includes('Secret comment'),
    );
    const lab = await assertShown(post, LAB);
    await choose(lab, 'Watch');
    await until(lab, ({ shadowRoot }) =>
      shadowRoot.querySelector('[part=console]')?.textContent.includes('Ran true'),
    );
  });

  it('takes all that the builder gives, and keeps its game when given anything else', async () => {
    const page = await editAs('author', 'post-new.php');
    await insertBlock(page, 'Recess');
    const field = await fieldOf(page, 'paste');
    const link = (seed) => `https://games.example/index.html?embed=lines-board&seed=${seed}`;
    const pastes = {
      '[seed=tag]': '<script src="x.js"></script><div><lines-board seed="tag"></lines-board></div>',
      '[seed=link]': link('link'),
      '[seed=frame]': `<iframe src="${link('frame').replace('&', '&amp;')}"></iframe>`,
      '[answer]': shortcodeOf(EXERCISE),
    };
    await field.focus();
    for (const [selector, text] of Object.entries(pastes)) {
      await paste(page, text);
      await page.waitForSelector(`lines-board${selector}`);
    }
    await pick(page, 'Game', 'Tanks');
    await page.waitForSelector('tank-arena');
    await pick(page, 'Game', 'Your own');
    await assertShown(page, EXERCISE);

    await field.evaluate((area) => (area.focus(), area.select()));
    await paste(page, '<p>Hello</p>');
    await page.waitForSelector(`${BLOCK} ::-p-text(holds no game of ours)`);
    await assertShown(page, EXERCISE);

    await (await page.$(`${BLOCK} [type=file]`)).uploadFile(join(ROOT, 'dist/example-post.html'));
    await page.waitForSelector('sea-battle[diagram]');

    await field.focus();
    await paste(page, '[bot-lab code-language="python"]');
    await page.waitForSelector(`${BLOCK} ::-p-text(This lab is in Python)`);
  });

  it('speaks Russian in a Russian editor', async () => {
    const page = await editAs('admin', 'post-new.php?locale=ru_RU');
    await insertBlock(page, 'Танки');
    await pick(page, 'Игра', 'Морской бой');
    await show(await page.waitForSelector('sea-battle'));
  });

  it('shows the element in the site editor’s iframe', async () => {
    const page = await editAs(
      'admin',
      'site-editor.php?postType=wp_template&postId=twentytwentythree%2F%2Fblank',
    );
    const canvas = await (await page.waitForSelector('[name=editor-canvas]')).contentFrame();
    await canvas.waitForSelector('.wp-block');
    await insertBlock(page, 'Recess');
    await pick(canvas, 'Game', 'Tanks');
    await show(await canvas.waitForSelector('tank-arena'));
  });
});

describe('a shortcode', () => {
  it('survives both tabs of the Classic editor, and an Author’s saves', async () => {
    const prepare = (page) => page.setCookie({ name: 'classic', value: 'on', url: site.url });
    const page = await openAs('author', 'post-new.php', { prepare });
    await page.waitForFunction(() => window.tinymce?.activeEditor?.initialized);
    await page.click('#content_ifr');
    await paste(page, shortcodeOf(EXERCISE));
    await page.click('#content-html');
    await page.$eval('#content', (area) => (area.focus(), area.setSelectionRange(1e6, 1e6)));
    await paste(page, `\n\n${shortcodeOf(MAP)}\n${shortcodeOf(REPLAY)}\n\n${shortcodeOf(LAB)}`);
    await page.click('#content-tmce');
    await follow(page, '#publish:not(.disabled)');
    await page.waitForFunction(() => window.tinymce?.activeEditor?.initialized);
    await follow(page, '#publish:not(.disabled)');

    const post = await visit(`p=${new URL(page.url()).searchParams.get('post')}`);
    for (const embed of [MAP, REPLAY, LAB]) await assertShown(post, embed);
    await solve(await assertShown(post, EXERCISE));
  });

  it('is read as people type it, and takes no text with it', async () => {
    const id = await addPost(
      '[Sea-Battle SOLO fleet=“3 2” size=6\nseed=\'a b\' caption="Q & A: C:\\new" /]\n\n' +
        '[lines-board] Between. [lines-board moves=9] Inside. [/lines-board] [[tank-arena]]',
    );
    const post = await visit(`p=${id}`);
    const values = { solo: '', fleet: '3 2', size: '6', seed: 'a b', caption: 'Q & A: C:\\new' };
    await playOn(await assertShown(post, { tag: 'sea-battle', values }));
    assert.match(
      await post.$eval('main', (main) => main.innerText),
      /Between.*Inside.*\[tank-arena]/s,
    );
    assert.ok(await post.$('lines-board[moves="9"]'));
  });

  it('carries any text, alone and in a block, and is read alike by the script and the plugin', async () => {
    const unit = fc.constantFrom(
      ...new Set(AWKWARD),
      '...',
      '--',
      '%5B',
      '<p>',
      '&lt;',
      '\r',
      '\t',
      '  ',
    );
    const captions = fc.sample(fc.string({ unit, minLength: 1, maxLength: 30 }), {
      numRuns: 150,
      seed: 1,
    });
    const embeds = captions.map((caption) => ({ tag: 'lines-board', values: { caption } }));
    assert.deepEqual(embeds.map(shortcodeOf).map(embedInShortcode), embeds);
    const page = await visit('p=1');
    for (const write of [shortcodeOf, blockOf]) {
      const id = await addPost(embeds.map(write).join('\n\n'));
      const shown = await page.evaluate(
        (markup) =>
          [
            ...new DOMParser().parseFromString(markup, 'text/html').querySelectorAll('lines-board'),
          ].map((game) => game.getAttribute('caption')),
        await textAt(`p=${id}`),
      );
      await site.php('wp_delete_post($input);', id);
      assert.deepEqual(shown, captions);
    }
  });

  it('gives out only known attributes and text, and tells its author what was left out', async () => {
    const markup = '"><img src=x onerror=window.ran=1><script>window.ran=1</script>';
    const words = ['caption', 'heading', 'instructions', 'comment-1', 'marks-1', 'id', 'lang'];
    const values = { onclick: 'window.ran=1', style: 'color: red', gaol: '5' };
    const embed = {
      tag: 'lines-board',
      values: { ...values, ...Object.fromEntries(words.map((name) => [name, markup])) },
    };
    const id = await addPost(
      [shortcodeOf(embed), blockOf(embed), blockOf({ tag: 'script', values })].join('\n'),
    );
    const post = await visit(`p=${id}`);
    const found = await post.$$eval(`${BLOCK} *`, (nodes) =>
      nodes.map((node) => [node.localName, ...node.getAttributeNames().sort()].join(' ')),
    );
    assert.deepEqual([...new Set(found)].sort(), [
      'a href',
      'br',
      'h2',
      'lines-board caption id lang',
      'p',
      'p data-at data-marks',
      'p slot',
      'script',
      'script src',
    ]);
    assert.deepEqual(
      await post.$$eval(`${BLOCK} h2`, (all) => all.map((each) => each.textContent)),
      [markup, markup],
    );
    assert.deepEqual(await scriptsOn(post), ['lines-board']);

    const authors = await openAs('author', 'profile.php');
    await authors.goto(post.url());
    assert.match(
      await authors.$eval(`${BLOCK} [role=alert]`, (p) => p.textContent),
      /onclick, style, gaol$/,
    );
  });
});

describe('a post', () => {
  it('loads only the scripts that it needs, in the site’s language or the tag’s', async () => {
    assert.doesNotMatch(await textAt('p=1'), /recess/i);
    const id = await addPost('[lines-board]\n\n[lines-board lang="ja"]\n\n[lines-board lang="ru"]');
    const post = await visit(`p=${id}&locale=pt_BR`);
    assert.deepEqual(await scriptsOn(post), ['languages/ja', 'languages/pt', 'lines-board']);
    const languages = await post.$$eval('lines-board', (all) =>
      all.map((host) => host.shadowRoot.querySelector('.frame').lang),
    );
    assert.deepEqual(languages, ['pt', 'ja', 'ru']);
  });

  for (const [form, write] of Object.entries({ blocks: blockOf, shortcodes: shortcodeOf })) {
    it(`with ${form} gives feeds and excerpts a caption and a link, and no answer`, async () => {
      const exercise = { ...EXERCISE, values: { ...EXERCISE.values, caption: `Asked in ${form}` } };
      const id = await addPost([exercise, REPLAY].map(write).join('\n\n'));
      const { content, excerpt } = JSON.parse(await textAt(`rest_route=/wp/v2/posts/${id}`));
      const feed = await textAt('feed=rss2');
      const pages = [`s=Asked+in+${form}`, 'feed=atom', `p=${id}&embed=true`];
      const places = [
        content.rendered,
        excerpt.rendered,
        ...feed
          .match(/<description><!.*?<\/description>|<content:encoded>.*?<\/content:encoded>/gs)
          .slice(0, 2),
        ...(await Promise.all(pages.map(textAt))),
      ];
      for (const text of places) {
        assert.match(
          text,
          new RegExp(`Asked in ${form}\\s+(<br>)?<a href="[^"]+p=${id}[^"]*">Play.{1,8}Lines</a>`),
        );
        assert.doesNotMatch(
          text,
          /Secret|E4|G9|111\.|RG1|<lines-board|\[lines-board|recess-games\/scripts/,
        );
      }
    });
  }

  it('keeps a saved game with its game, among others on the front page', async (test) => {
    await site.php(
      "switch_theme('twentytwentyone'); set_theme_mod('display_excerpt_or_full_post', 'full');",
    );
    test.after(() => switchTheme('twentytwentythree'));
    const id = await addPost('[lines-board preset="classic"]');
    const page = await visit('');
    const recordOf = (selector) => page.$eval(selector, ({ record }) => record);
    await playOn(await page.$(`#post-${id} lines-board`));
    const played = await recordOf(`#post-${id} lines-board`);

    const newer = await addPost('[lines-board preset="classic"]');
    const content = '[lines-board moves=9]\n\n[lines-board caption="New words" preset="classic"]';
    await site.php("wp_update_post(['ID' => $input[0], 'post_content' => $input[1]]);", [
      id,
      content,
    ]);
    await page.reload();
    await show(await page.$(`#post-${id} [caption]`));
    assert.equal(await recordOf(`#post-${id} [caption]`), played);
    assert.notEqual(await recordOf(`#post-${newer} lines-board`), played);
  });

  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    it(`does not jump when its script arrives, in ${theme}`, async (test) => {
      await switchTheme(theme);
      const games = TAGS.map((tag) => ({ tag, values: {} }));
      const page = await visit('p=1');
      for (const embed of [...games, EXERCISE, REPLAY, LAB]) {
        const id = await addPost(`Before.\n\n${shortcodeOf(embed)}\n\n${'After. '.repeat(400)}`);
        for (const viewport of [PHONE, DESKTOP]) {
          const shift = await shiftOf(page, `${site.url}/?p=${id}`, viewport, embed.tag);
          test.diagnostic(`${embed.tag} at ${viewport.width} px: ${shift.toFixed(3)}`);
          assert.ok(shift < 0.05, `${embed.tag} at ${viewport.width} px shifts by ${shift}`);
        }
      }
    });
  }
});

/** Holds back the game's script, and then the page's last, until all before it has been painted. */
async function shiftOf(page, url, viewport, tag) {
  await page.setViewport(viewport);
  await page.setCacheEnabled(false);
  const session = await page.createCDPSession();
  const scripts = [`/scripts/${tag}.js`, 'ver=last'];
  const held = [];
  session.on('Fetch.requestPaused', (request) => held.push(request));
  await session.send('Fetch.enable', {
    patterns: scripts.map((part) => ({ urlPattern: `*${part}*` })),
  });
  const painted = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  const loaded = page.goto(url);
  for (const part of scripts) {
    const { requestId } = await eventually(() =>
      held.find(({ request }) => request.url.includes(part)),
    );
    await page.waitForSelector(`script[src*="${part}"]`);
    await painted();
    await session.send('Fetch.continueRequest', { requestId });
  }
  await loaded;
  await session.detach();
  await page.waitForSelector(`${tag} >>> .frame`);
  await painted();
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}
