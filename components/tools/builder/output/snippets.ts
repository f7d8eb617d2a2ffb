/** An embed as a tag, an iframe, a link and a whole page. */
import { readCount } from '../../../features/assignment/index.js';
import {
  attributesOf,
  childrenOf,
  introductionOf,
  isInPython,
  pageAddress,
  parametersOf,
  scriptOfLanguage,
  without,
  type Embed,
} from '../../site-page/index.js';
import { copyOf, element, HTML, openingTag, text, type Dialect } from './markup.js';
import { firstRoomOf, frameRoomOf, lengthOf, taller, tallestOf } from './room.js';

/** An embed with all that its snippets and files need to know of it. */
export interface Product {
  readonly embed: Embed;
  readonly title: string;
  /** The embed's own, or else the builder's. */
  readonly language: string;
  readonly isGraded: boolean;
  /** The address of a picture for its fallback, if the author wants one. */
  readonly picture?: string | undefined;
}

const PAGE_STYLE = `
body { margin: 0 8px; font: 1rem/1.4 system-ui, sans-serif }
main { padding: 4px 0 }
h1 { margin: 0.2em 0; font-size: 1.3em }
main > p { margin: 0.3em 0 }
h1, p { overflow-wrap: anywhere }`;
const PICTURE_STYLE =
  'position: absolute; inset: auto 0 0; margin: auto; max-width: 100%; max-height: calc(100% - 1.5em)';
/** In px: the margins of the element's caption, and a line of the page's text. */
const [CAPTION_MARGINS, LINE] = [13, 24];

/** The files in dist/ that it needs. The gradebook comes first, to say whose work to open. */
export function scriptsOf({ embed, language, isGraded }: Product): string[] {
  const names = [isGraded && 'gradebook', embed.tag, isInPython(embed) && 'python'];
  const pack = scriptOfLanguage(language);
  return [...names.filter(Boolean).map((name) => `${name}.js`), ...(pack ? [pack] : [])];
}

/**
 * Markdown leaves alone what is in a `<div>` with no empty line. Pandoc also needs the `</div>` on
 * the line of the closing tag.
 */
export function tagSnippet(product: Product, dialect: Dialect, addresses: string[]): string {
  const scripts = addresses.map((src) => element(dialect, 'script', [['src', src], ['defer']]));
  const body = bodyOf(product.embed, dialect, 'h2', [fallbackOf(product, dialect)]);
  const head = [...gradebookSetup(product), ...scripts].join('\n');
  return `${head}\n\n<div style="margin: 1em 0">\n${body.join('\n')}</div>`.trimStart();
}

export function linkOf({ embed, language, isGraded }: Product): string {
  const values = {
    lang: language,
    ...without(embed, 'id').values,
    ...(isGraded && { count: countOf(embed) }),
  };
  return pageAddress(parametersOf({ ...embed, values }, 'embed'));
}

/** Its style fits its height to its width. Where an editor strips that, it is as tall as it may need. */
export function frameSnippet(product: Product): string {
  const { tag, values } = product.embed;
  const count = product.isGraded ? { count: countOf(product.embed) } : {};
  // A frame cannot see its page, and those of Moodle and Canvas are light.
  const embed = { tag, values: { theme: 'light', ...values, ...count } as Embed['values'] };
  const room = frameRoomOf(embed);
  const frame = element(HTML, 'iframe', [
    ['src', linkOf({ ...product, embed })],
    ['title', product.title],
    ['width', `${room.width}`],
    ['height', `${tallestOf(room)}`],
    ['style', `border: 0; max-width: 100%; height: ${lengthOf(room, 'cqw')}`],
    ['allow', 'fullscreen; gamepad; clipboard-write'],
  ]);
  return element(HTML, 'div', [['style', 'container-type: inline-size']], frame);
}

/** A page that needs no other file. `scripts` are the texts of `scriptsOf`. */
export function pageOf(product: Product, scripts: string[]): string {
  const { embed, title, language } = product;
  const { theme = 'auto' } = embed.values;
  return [
    '<!doctype html>',
    openingTag(HTML, 'html', [['lang', language]]),
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    openingTag(HTML, 'meta', [
      ['name', 'color-scheme'],
      ['content', theme === 'auto' ? 'light dark' : theme],
    ]),
    element(HTML, 'title', [], text(HTML, title)),
    `<style>${PAGE_STYLE}\nmain { max-width: ${frameRoomOf(embed).width}px; margin: auto }\n</style>`,
    '<main>',
    ...bodyOf(embed, HTML, 'h1'),
    '</main>',
    ...gradebookSetup(product),
    // These sequences would end or confuse an inline script. They occur only in its strings.
    ...scripts.map((code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`),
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

/** Children are hidden until the script shows them, or the page would jump when it takes them. */
function bodyOf(embed: Embed, dialect: Dialect, level: 'h1' | 'h2', more: string[] = []): string[] {
  const own = childrenOf(embed.values);
  for (const child of own) child.toggleAttribute('hidden');
  const children = [...own.map((child) => copyOf(dialect, child)), ...more];
  const content = children.length > 0 ? `\n${children.join('\n')}\n` : '';
  return [
    ...introductionOf(embed.values, level).map((words) => copyOf(dialect, words)),
    element(dialect, embed.tag, attributesOf(embed), content),
  ];
}

/** What shows until the script has run, or where none does. It keeps the element's room. */
function fallbackOf({ embed, title, picture }: Product, dialect: Dialect): string {
  const { caption } = embed.values;
  const room = taller(firstRoomOf(embed), () => (caption ? CAPTION_MARGINS : -LINE));
  const style = [
    'display: block; text-align: center',
    ...(caption?.includes('\n') ? ['white-space: pre-line'] : []),
    ...(picture ? ['position: relative'] : []),
    `padding-bottom: ${lengthOf(room, '%')}`,
  ];
  const image = picture
    ? openingTag(dialect, 'img', [
        ['src', picture],
        ['alt', title],
        ['style', PICTURE_STYLE],
      ])
    : '';
  const attributes = Object.entries({ slot: 'fallback', style: style.join('; ') });
  return element(dialect, 'span', attributes, text(dialect, caption ?? title) + image);
}
