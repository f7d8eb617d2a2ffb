// What the manual adds to Markdown. The same files read well on GitHub with none of it.
import { slug } from 'github-slugger';
import anchors from 'markdown-it-anchor';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { GAMES } from '../entries.mjs';

const LAB = 'bot-lab';
const SCRIPT_LINE = /^ *<script src=[^\n]*<\/script>\n/gm;
/** A table with a longer row than this, in characters, would not fit a phone as it is. */
const NARROW_ROW = 36;

/** From dist/manual/, where the pages lie side by side. The example post lies beside its script. */
export function addressOf(path) {
  return path
    .replace(/^[\w./]*\/(?=[\w-]+\.md)/, '')
    .replace(/^README\.md/, 'index.md')
    .replace(/^example-post\.md/, '../$&')
    .replace(/^([\w./-]+)\.md/, '$1.html');
}

/** Of a token with inline content, without its markup. */
export const wordsOf = ({ children }) => children.map(({ content }) => content).join('');

const tagsIn = (text) => [LAB, ...GAMES].filter((tag) => new RegExp(`<${tag}[\\s>]`).test(text));

/** Python would add megabytes to the page. */
const isLive = (sample) => tagsIn(sample).length > 0 && !sample.includes('python.js');

/** Those in dist/ that a page's live samples need. */
export function liveScriptsOf(source) {
  const samples = source.match(/^(```html$[^]*?^```|<div>\s+.*)/gm) ?? [];
  const tags = tagsIn(samples.filter(isLive).join());
  // The lab's script holds the games too.
  return tags.includes(LAB) ? [LAB] : tags;
}

/** A plugin for markdown-it. */
export function manualMarkdown(reader) {
  reader.set({ highlight });
  reader.use(anchors, { slugify: slug, level: 2, permalink: anchors.permalink.headerLink() });
  reader.core.ruler.push('addresses', ({ tokens }) => pointAtPages(tokens));
  reader.core.ruler.push('tables', ({ tokens }) => labelCells(tokens));
  const { fence, image } = reader.renderer.rules;
  // With no caption, a reader would take a picture of a tool for the tool.
  reader.renderer.rules.image = (tokens, index, ...rest) => {
    const caption = reader.utils.escapeHtml(tokens[index].content);
    return `<span class="picture">${image(tokens, index, ...rest)}<small aria-hidden="true">${caption}</small></span>`;
  };
  reader.renderer.rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    // What scrolls sideways must take the focus, for the keyboard.
    const code = fence(tokens, index, ...rest).replace('<pre>', '<pre tabindex="0">');
    const sample = `<div class="sample">${code}</div>`;
    if (info !== 'html' || !isLive(content)) return sample;
    return `${sample}<div class="live">${content.replace(SCRIPT_LINE, '')}</div>`;
  };
}

function highlight(code, language) {
  if (!Prism.languages[language]) loadLanguages(language);
  return Prism.highlight(code, Prism.languages[language], language);
}

function pointAtPages(tokens) {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.type === 'image') token.attrSet('src', token.attrGet('src').replace('../', ''));
    if (token.type !== 'link_open') continue;
    const link = token.attrGet('href');
    token.attrSet('href', addressOf(link));
    // The guide stays open beside its tool.
    if (link.includes('index.html#')) token.attrSet('target', '_blank');
  }
}

/** On a phone a wide table becomes a list, in which each cell shows its column's heading. */
function labelCells(tokens) {
  let table, headings, row;
  tokens.forEach((token, index) => {
    if (token.type === 'table_open') [table, headings] = [token, []];
    if (token.type === 'tr_open') row = [];
    if (token.type === 'th_open') headings.push(wordsOf(tokens[index + 1]));
    if (token.type !== 'td_open') return;
    if (row.length > 0 && headings.length > 2) token.attrSet('data-label', headings[row.length]);
    row.push(wordsOf(tokens[index + 1]));
    if (row.join(' ').length > NARROW_ROW) table.attrSet('class', 'wide');
  });
}
