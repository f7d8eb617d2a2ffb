/** An embed as markup. The browser does all the escaping, in a document where nothing loads or runs. */
import { readCount } from '../../../features/assignment/index.js';
import {
  attributesOf,
  childrenOf,
  downloadAddress,
  GRIDS,
  introductionOf,
  isInPython,
  LAB,
  pageAddress,
  parametersOf,
  scriptOfLanguage,
  textElement,
  without,
  type Embed,
} from '../../site-page/index.js';
import { frameSizeOf } from './frame-size.js';

/** An embed with all that its snippets and files need to know of it. */
export interface Product {
  readonly embed: Embed;
  readonly title: string;
  readonly language: string;
  readonly isGraded: boolean;
}

const PAGE_STYLE = `
body { margin: 0 8px; font: 1rem/1.4 system-ui, sans-serif }
main { padding: 4px 0 }
h1 { margin: 0.2em 0; font-size: 1.3em }
main > p { margin: 0.3em 0 }
h1, p { overflow-wrap: anywhere }`;

/** The files in dist/ that it needs. The gradebook comes first, to say whose work to open. */
export function scriptsOf({ embed, isGraded }: Product): string[] {
  const names = [isGraded && 'gradebook', embed.tag, isInPython(embed) && 'python'];
  const language = scriptOfLanguage(embed.values.lang ?? '');
  return [...names.filter(Boolean).map((name) => `${name}.js`), ...(language ? [language] : [])];
}

export function tagSnippet(product: Product): string {
  const scripts = scriptsOf(product).map((file) =>
    markup('script', [['src', downloadAddress(file)]]).replace('>', ' defer>'),
  );
  // Markdown leaves alone what is in a <div>, as far as the first blank line.
  const body = bodyOf(product.embed, 'h2')
    .join('\n')
    .replace(/\n(?=[ \t]*\n)/g, '&#10;');
  return [...gradebookSetup(product), ...scripts, '<div>', body, '</div>'].join('\n');
}

export function linkOf({ embed, language, isGraded }: Product): string {
  const values = {
    // A diagram's words may name its columns, whose letters depend on the language.
    ...('diagram' in embed.values && { lang: language }),
    ...without(embed, 'id').values,
    ...(isGraded && { count: countOf(embed) }),
  };
  return pageAddress(parametersOf({ ...embed, values }, 'embed'));
}

export function frameSnippet(product: Product): string {
  const { width, height } = frameSizeOf(product.embed);
  return markup('iframe', [
    ['src', linkOf(product)],
    ['title', product.title],
    ['width', `${width}`],
    ['height', `${height}`],
    ['style', 'border: 0; max-width: 100%'],
    ['allow', 'fullscreen; gamepad; clipboard-write'],
  ]);
}

/** A page that needs no other file. `scripts` are the texts of `scriptsOf`. */
export function pageOf(product: Product, scripts: string[]): string {
  const { embed, title, language } = product;
  const { lang = language, theme = 'auto' } = embed.values;
  return [
    '<!doctype html>',
    markup('html', [['lang', lang]]).replace('</html>', ''),
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    markup('meta', [
      ['name', 'color-scheme'],
      ['content', theme === 'auto' ? 'light dark' : theme],
    ]),
    textElement('title', title).outerHTML,
    `<style>${PAGE_STYLE}\nmain { max-width: ${frameSizeOf(embed).width}px; margin: auto }\n</style>`,
    '<main>',
    ...bodyOf(embed, 'h1'),
    '</main>',
    ...gradebookSetup(product),
    // These sequences would end or confuse an inline script. They occur only in its strings.
    ...scripts.map((text) => `<script>${text.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`),
    '</html>\n',
  ].join('\n');
}

function countOf({ values }: Embed): string {
  return readCount(values.count) ?? 'best';
}

function gradebookSetup({ embed, isGraded }: Product): string[] {
  const setup = `<script>globalThis.recessGradebook = { count: '${countOf(embed)}' };</script>`;
  return isGraded ? [setup] : [];
}

/** A grid reads best as a `<pre>` child, one row a line. */
function bodyOf(embed: Embed, headingLevel: 'h1' | 'h2'): string[] {
  const { tag, values } = embed;
  const grid = GRIDS.find((name) => name in values && tag !== LAB);
  const rows = grid ? [textElement('pre', `\n${values[grid].replaceAll('/', '\n')}\n`)] : [];
  const attributes = attributesOf(grid ? without(embed, grid) : embed);
  const element = markup(tag, attributes, [...rows, ...childrenOf(values)]);
  return [
    ...introductionOf(values, headingLevel).map(({ outerHTML }) => outerHTML),
    grid === 'diagram' ? element.replace(tag, `${tag} diagram`) : element,
  ];
}

function markup(tag: string, attributes: string[][], children: Element[] = []): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  if (children.length > 0) element.append(...children.flatMap((child) => ['\n', child]), '\n');
  return element.outerHTML;
}
