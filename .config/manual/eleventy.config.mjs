// Every address in the manual is relative, and every script a classic one, so that it works from disk.
import { readFileSync } from 'node:fs';
import { addressOf, liveScriptsOf, manualMarkdown } from './markdown.mjs';
import { outlineOf } from './outline.mjs';

const SHEETS = ['site', 'header', 'manual'].map((name) => `styles/site/${name}.css`);
const read = (path) => readFileSync(path, 'utf8');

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
  config.addFilter('sectionsOf', (pages) =>
    pages.flatMap(({ data: { title: page, address, sections } }) =>
      sections.map(({ title, anchor, text }) => ({ id: address + anchor, page, title, text })),
    ),
  );
  addFile('sections.js', 'recessManual = {{ collections.pages | sectionsOf | dump | safe }};');

  // Samples show other engines' templates.
  return { markdownTemplateEngine: false };
}
