import { downloadAddress, pageAddress } from '../addresses.js';

export type Attributes = readonly (readonly [name: string, value: string])[];

/** A frame's height is fixed, and on a touch screen these games need more than in the preview. */
const TOUCH_HEIGHTS: Record<string, (previewed: number) => number> = {
  // Its fields stand one above the other.
  'sea-battle': (previewed) => Math.max(previewed, 740),
  // Its pad stands below the field.
  'tank-arena': (previewed) => previewed + 140,
};

/** A grid reads best as a `<pre>` child, one row a line. */
export function tagSnippet(
  tag: string,
  attributes: Attributes,
  gridName: string | undefined,
): string {
  const grid = attributes.find(([name]) => name === gridName)?.[1];
  const game = markup(
    tag,
    attributes.filter(([name]) => name !== gridName),
    grid?.replaceAll('/', '\n'),
  );
  const script = markup('script', [
    ['src', downloadAddress(`${tag}.js`)],
    ['defer', ''],
  ]);
  return `${script.replace('defer=""', 'defer')}\n${game}`;
}

export function frameSnippet(
  tag: string,
  attributes: Attributes,
  title: string,
  size: { width: number; height: number },
): string {
  const query = new URLSearchParams([['embed', tag], ...attributes] as string[][]);
  return markup('iframe', [
    ['src', pageAddress(query)],
    ['title', title],
    ['width', `${size.width}`],
    ['height', `${TOUCH_HEIGHTS[tag]?.(size.height) ?? size.height}`],
    ['style', 'border: 0; max-width: 100%'],
    ['allow', 'fullscreen; gamepad; clipboard-write'],
  ]);
}

/** The browser does the escaping, in a document where nothing loads or runs. */
function markup(tag: string, attributes: Attributes, preformatted?: string): string {
  const inert = document.implementation.createHTMLDocument();
  const element = inert.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  if (preformatted)
    element.appendChild(inert.createElement('pre')).textContent = `\n${preformatted}\n`;
  return element.outerHTML;
}
