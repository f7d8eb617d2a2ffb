// Every address in the manual is relative, and every script a classic one, so that it works from disk.
import { readFileSync } from 'node:fs';
import { addressOf, liveScriptsOf, manualMarkdown } from './markdown.mjs';
import { outlineOf } from './outline.mjs';

const SHEETS = ['site', 'header', 'manual'].map((name) => `styles/site/${name}.css`);
const read = (path) => readFileSync(path, 'utf8');

/** How much a page counts in the search. Most readers want the tags, and few the project's own pages. */
function weightOf(path) {
  if (path.endsWith('/tags.md')) return 2;
  return /guides|reference/.test(path) ? 1 : 0.3;
}

function sectionsToSearch({ inputPath, data }) {
  return data.sections.map(({ title, anchor, entries, text }) => ({
    id: data.address + anchor,
    page: data.title,
    title,
    // An entry is written as an example, which begins with its name.
    names: entries
      .flatMap((entry) => entry.split(', '))
      .map((entry) => /[\w.-]*/.exec(entry)[0])
      .join(' '),
    text,
    weight: weightOf(inputPath),
  }));
}

export default function (config) {
  config.setIncludesDirectory('../.config/manual');
  config.setTemplateFormats('md,njk');
  config.amendLibrary('md', manualMarkdown);
  config.addPassthroughCopy({ 'docs/pictures/*.{png,webp}': 'manual/pictures' });

  config.addGlobalData('contents', outlineOf(read('docs/README.md')).sections.slice(1));
  config.addPreprocessor('pages', 'md', (data, source) => {
    const address = addressOf(data.page.inputPath);
    Object.assign(data, outlineOf(source), { address, scripts: liveScriptsOf(source) });
  });
  config.addGlobalData('layout', 'page.njk');
  config.addGlobalData('permalink', () => (data) => `manual/${addressOf(data.page.inputPath)}`);

  const addFile = (name, content) =>
    config.addTemplate(`${name}.njk`, content, { permalink: `manual/${name}`, layout: false });
  addFile('manual.css', SHEETS.map(read).join('\n'));
  config.addCollection('pages', (all) => all.getFilteredByGlob('docs/**/*.md'));
  config.addFilter('sectionsOf', (pages) => pages.flatMap(sectionsToSearch));
  addFile('sections.js', 'recessManual = {{ collections.pages | sectionsOf | dump | safe }};');

  // Samples show other engines' templates.
  return { markdownTemplateEngine: false };
}
