// Makes pages of docs/. They go to dist/manual/, with their samples live, except
// for the example post, which lies beside the script that it loads.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import markdown from 'markdown-it';
import { GAMES } from '../entries.mjs';

const POST = 'example-post.md';
const SCRIPT_LINE = /^ *<script src=[^\n]*<\/script>\n/gm;
const OUR_TAG = new RegExp(`<(${[...GAMES, 'bot-lab'].join('|')})[\\s>]`);

/** As GitHub names a heading, so that one link serves both. */
export function anchorOf(title) {
  return title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

function addressOf(link) {
  if (link.startsWith(POST)) return `../${link.replace('.md', '.html')}`;
  return link.replace(/^README\.md/, 'index.md').replace(/^([\w-]+)\.md/, '$1.html');
}

function manualReader() {
  const reader = markdown();
  const { rules } = reader.renderer;
  const { fence } = rules;
  reader.core.ruler.push('addresses', ({ tokens }) => {
    tokens.forEach((token, index) => {
      if (token.type === 'heading_open') token.attrSet('id', anchorOf(tokens[index + 1].content));
      for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
        link.attrSet('href', addressOf(link.attrGet('href')));
      }
    });
  });
  // What scrolls sideways must take the focus, for the keyboard.
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    // Python would add megabytes to the page.
    const isLive = /^html\b/.test(info) && OUR_TAG.test(content) && !content.includes('python.js');
    const code = fence(tokens, index, ...rest).replace('<pre>', '<pre tabindex="0">');
    return isLive ? `${code}<div class="live">${content.replace(SCRIPT_LINE, '')}</div>` : code;
  };
  return reader;
}

/** For a link's preview: the first sentences under the title, or else the names of the sections. */
function descriptionOf(source) {
  const reader = markdown();
  const blocks = reader.parse(source, {});
  const [, , , opening, words] = blocks;
  const textOf = ({ children }) => children.map(({ content }) => content).join('');
  const sections = blocks.filter((_, at) => blocks[at - 1]?.tag === 'h2' && blocks[at].children);
  const text = opening.tag === 'p' ? textOf(words) : `${sections.map(textOf).join('. ')}.`;
  return reader.utils.escapeHtml(/^.{1,200}\.(?= |$)/.exec(text)?.[0] ?? text);
}

function page(source, body) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${descriptionOf(source)}">
<title>${/^# (.*)/.exec(source)[1]} · Recess Games</title>
<link rel="icon" href="data:,">
<style>${readFileSync('styles/manual.css', 'utf8')}</style>
${body}`;
}

function manualPage(source) {
  const main = manualReader().render(source);
  // The lab's script holds the games too.
  const script = /<bot-lab[\s>]/.test(main) ? 'bot-lab' : OUR_TAG.test(main) && 'recess-games';
  return page(
    source,
    `${script ? `<script src="../${script}.js"></script>` : ''}
<nav><a href="../../index.html">Recess Games</a> <a href="index.html">Manual</a></nav>
<main>${main}</main>`,
  );
}

function postPage(source) {
  const reader = markdown({ html: true });
  return page(
    source,
    `<script src="sea-battle.js" defer></script>
<nav><a href="../index.html">Recess Games</a> <a href="manual/diagrams.html">How to write one</a></nav>
<main class="post">${reader.render(source)}</main>
<aside>
<h2>Copy this post</h2>
<p><a href="manual/markdown.html">Add the script to your site</a>. This is all the Markdown:</p>
<pre><code>${reader.utils.escapeHtml(source)}</code></pre>
</aside>`,
  );
}

export function writeManual() {
  mkdirSync('dist/manual', { recursive: true });
  for (const name of readdirSync('docs').filter((file) => file.endsWith('.md'))) {
    const source = readFileSync(`docs/${name}`, 'utf8');
    writeFileSync(
      `dist/manual/${addressOf(name)}`,
      (name === POST ? postPage : manualPage)(source),
    );
  }
}
