// Real engines build a post by the manual's recipes. It needs jekyll with minima, hugo, and mkdocs
// with Material, on PATH.
import { describe, it } from 'node:test';
import { published } from '../../support/builder.js';
import { playSnippets, snippetsFor } from '../../support/built-snippets.js';
import { EXAMPLE_POST, PHONE, readExamplePost } from '../../support/example-post.js';
import { pageOf, useHostPages } from '../../support/host-page.js';
import { fileUrl } from '../../support/pages.js';
import { TAGS, until } from '../../support/players.js';
import { publishByRecipe, recipeOf } from '../../support/recipes.js';

const { open, serve } = useHostPages();

/** Each is a plain site whose one post is at posts/win/. */
const SITES = {
  Jekyll: (text, url, output) => ({
    files: {
      '_config.yml': `theme: minima\nbaseurl: ${new URL(url).pathname}\npermalink: /posts/:title/`,
      '_posts/2020-01-01-win.md': `---\nlayout: post\n---\n${text}`,
    },
    post: '_posts/2020-01-01-win.md',
    command: ['jekyll', 'build', '--destination', output],
  }),

  Hugo: (text, url, output) => ({
    files: {
      'hugo.toml': `baseURL = "${url}"`,
      'layouts/_default/single.html': pageOf('{{ .Content }}', ''),
      'content/posts/win.md': `---\ntitle: Win\n---\n${text}`,
    },
    post: 'content/posts/win.md',
    command: ['hugo', '--minify', '--destination', output],
  }),

  MkDocs: (text, url, output) => ({
    files: {
      'mkdocs.yml': `
site_name: Blog
site_url: ${url}
markdown_extensions: [attr_list, md_in_html, smarty]
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Light } }`,
      'docs/index.md': '[Read on](posts/win.md)',
      'docs/posts/win.md': text,
    },
    post: 'docs/posts/win.md',
    command: ['mkdocs', 'build', '--strict', '--site-dir', output],
  }),
};

const publish = (context, engine, text, recipe = recipeOf(engine)) =>
  publishByRecipe(context, recipe, (...where) => SITES[engine](text, ...where));

/** Puts what the builder at this address writes into a post, and plays it. */
async function playFromBuilder(context, engine, builder, recipe) {
  const snippets = await snippetsFor('A Markdown site', open, builder);
  const site = await publish(context, engine, snippets.join('\n\nSome words.\n\n'), recipe);
  const page = await open(`${site}posts/win/`, { viewport: PHONE });
  await playSnippets(await page.$$(TAGS.join()));
}

for (const engine of Object.keys(SITES)) {
  describe(`built by ${engine},`, () => {
    it('the example post can be read and played', async (context) => {
      const site = await publish(context, engine, EXAMPLE_POST);
      await readExamplePost(await open(`${site}posts/win/`, { viewport: PHONE }));
    });

    it('so can the snippets of a builder on disk', (context) =>
      playFromBuilder(context, engine, fileUrl('index.html')));

    it('those of a published builder bring their own script', (context) => {
      const builder = published(serve('/index.html'));
      const allowHtml = recipeOf(engine).filter(({ path }) => path === 'hugo.toml');
      return playFromBuilder(context, engine, builder, allowHtml);
    });
  });
}

it('in MkDocs Material the games come by an instant link, and follow the dark switch', async (context) => {
  const page = await open(await publish(context, 'MkDocs', EXAMPLE_POST), { viewport: PHONE });
  // Links become instant once the theme has read the site's map.
  await page.waitForNetworkIdle();
  const firstPage = await page.evaluateHandle(() => document);
  await page.tap('article a');
  await readExamplePost(page);
  await until(firstPage, (one) => one === document);

  for (const name of ['Dark', 'Light']) {
    await page.locator(`label[title=${name}]`).click();
    for (const game of await page.$$('sea-battle'))
      await until(
        game,
        ({ shadowRoot }, wanted) =>
          getComputedStyle(shadowRoot.querySelector('.frame')).colorScheme === wanted,
        name.toLowerCase(),
      );
  }
});
