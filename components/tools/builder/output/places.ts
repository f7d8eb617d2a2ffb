/** Where an embed can go, and the one thing that works in each place. */
import { shortcodeOf } from '../../common/index.js';
import {
  downloadAddress,
  isInPython,
  isLocalAddress,
  isSingleFile,
  LAB,
} from '../../site-page/index.js';
import type { Key } from '../texts.js';
import { ASCII, MARKDOWN } from './markup.js';
import { frameSnippet, linkOf, scriptsOf, tagSnippet, type Product } from './snippets.js';

/** What the author does, with the one thing that the builder gives for it, if any. */
export interface Step {
  readonly text: Key;
  readonly snippet?: string;
  readonly file?: 'page' | 'zip' | 'plugin';
  /** To be saved, by their paths in dist/. */
  readonly scripts?: string[];
  /** A page of the manual. */
  readonly guide?: string;
}

/** What common servers take. */
const LONGEST_ADDRESS = 8000;

const STEPS = {
  page(product): Step[] {
    const scripts = scriptsOf(product);
    const addresses = scripts.map(servesScripts() ? downloadAddress : fileNameOf);
    return [
      ...(servesScripts() ? [] : [{ text: 'step.scriptBeside', scripts } as const]),
      { text: 'step.copy', snippet: tagSnippet(product, ASCII, addresses) },
      { text: 'step.pasteHtml' },
    ];
  },

  wordpress(product): Step[] {
    if (isInPython(product.embed)) return byLink(product, 'step.noPython');
    const { count, ...values } = product.embed.values;
    return [
      isSingleFile() ? { text: 'step.pluginElsewhere' } : { text: 'step.plugin', file: 'plugin' },
      { text: 'step.copy', snippet: shortcodeOf({ ...product.embed, values }) },
      { text: 'step.pasteBlock', guide: 'wordpress' },
    ];
  },

  markdown(product): Step[] {
    const scripts = scriptsOf(product);
    const addresses = servesScripts() ? scripts.map(downloadAddress) : [];
    // Each engine has its own way to name a site's file, so the site loads one script for all games.
    const forSite = product.embed.tag === LAB ? scripts : scripts.map(withAllGames(product));
    return [
      ...(servesScripts() ? [] : [{ text: 'step.scriptInSite', scripts: forSite } as const]),
      { text: 'step.copy', snippet: tagSnippet(product, MARKDOWN, addresses) },
      { text: 'step.pasteMarkdown', guide: 'markdown' },
    ];
  },

  moodle: (product) => inCourse(product, 'moodle'),
  canvas: (product) => inCourse(product, 'canvas'),
  file: () => [{ text: 'step.savePage', file: 'page' }, { text: 'step.sendFile' }],
  link: (product) => byLink(product, 'step.sendLink'),
} satisfies Record<string, (product: Product) => Step[]>;

export type Place = keyof typeof STEPS;

/** From this computer alone, no link would reach anyone. */
export function places(): Place[] {
  return (Object.keys(STEPS) as Place[]).filter((place) => place !== 'link' || !isLocalAddress());
}

export function stepsFor(place: Place, product: Product): Step[] {
  return STEPS[place](product);
}

/** A browser saves a file under no folder. */
export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function inCourse(product: Product, system: 'moodle' | 'canvas'): Step[] {
  if (product.isGraded)
    return [
      { text: 'step.saveZip', file: 'zip' },
      { text: `step.zip.${system}`, guide: 'teaching' },
    ];
  return hasLink(product)
    ? [
        { text: 'step.copy', snippet: frameSnippet(product) },
        { text: `step.frame.${system}`, guide: 'lms' },
      ]
    : [{ text: 'step.savePage', file: 'page' }, { text: `step.file.${system}` }];
}

function byLink(product: Product, text: Key): Step[] {
  return hasLink(product)
    ? [{ text: 'step.copyLink', snippet: linkOf(product) }, { text }]
    : [
        { text: 'step.noLink', file: 'page' },
        { text: text === 'step.sendLink' ? 'step.sendFile' : text },
      ];
}

function hasLink(product: Product): boolean {
  return !isLocalAddress() && linkOf(product).length < LONGEST_ADDRESS;
}

function servesScripts(): boolean {
  return !isLocalAddress() && !isSingleFile();
}

function withAllGames({ embed }: Product): (script: string) => string {
  return (script) => (script === `${embed.tag}.js` ? 'recess-games.js' : script);
}
