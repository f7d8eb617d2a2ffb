/** What a page writes inside a tag, or meant to: a grid in a `<pre>`, or text. */
import { tidy } from '../../games/core/text.js';

const HIDDEN_WORDS = '[slot=right],[slot=wrong],[data-at]';

interface GridChild {
  /** The child that is the `<pre>`, or holds it. */
  readonly child: Element;
  readonly text: string;
  /** Whether it looks like a grid. */
  readonly isLikely: boolean;
}

/**
 * After a self-closed tag the page's own `<pre>` may follow, so a game takes only a leading one.
 * Markdown's highlighters wrap it, and then it must also look like a grid of these `cells`.
 */
export function gridChild(host: Element, cells: string, isDiagram: boolean): GridChild | undefined {
  const filled = filledChildren(host);
  for (const child of isDiagram ? filled : filled.slice(0, 1)) {
    const pre = preOf(child);
    const isLikely = !!pre && looksLikeGrid(pre, cells);
    if (pre && (pre === child || isDiagram || isLikely)) {
      return { child: child as Element, text: gridTextOf(pre), isLikely };
    }
  }
  return undefined;
}

/** Markdown puts a tag that shares its line in a paragraph, which a `<pre>` ends, tag and all. */
export function hasGridPushedOut(host: Element, cells: string): boolean {
  const pre = preOf(endedParagraph(host)?.nextElementSibling);
  return !!pre && looksLikeGrid(pre, cells);
}

/** Such a paragraph also leaves outside the children that only the tag can hide. */
export function hasWordsPushedOut(host: Element): boolean {
  let next = endedParagraph(host)?.nextElementSibling;
  // A question may come before them, but no other tag of this kind.
  if (next && !next.matches(HIDDEN_WORDS) && !next.querySelector(host.localName))
    next = next.nextElementSibling;
  return !!next?.matches(HIDDEN_WORDS);
}

/**
 * Whether the tag was never closed, as a self-closed one is not, and so holds what follows it on
 * the page. Nothing then comes after it, and it has more in it than a caption would.
 */
export function isLeftOpen(host: Element): boolean {
  const text = 'p:not([slot],[data-at])';
  const ofPage = `h1,h2,h3,h4,hr,section,${host.localName},:is(${HIDDEN_WORDS})~${text},${text}~${text}~${text}`;
  return !host.nextSibling && !!host.querySelector(ofPage);
}

/** Whether any child has words for this slot. A `<pre>` or a script is a grid or code. */
export function hasOwnWords(host: Element, slot: string): boolean {
  const isWords = (node: Node): boolean =>
    ((node as Element).slot ?? '') === slot && !/^(PRE|SCRIPT)$/.test(node.nodeName);
  return filledChildren(host).some(isWords) && (!!slot || !isLeftOpen(host));
}

/** Those with any text, and so not white space or comments. The fallback is not for the element. */
export function filledChildren(host: Element): Node[] {
  return [...host.childNodes].filter(
    (node) =>
      node.nodeType !== Node.COMMENT_NODE &&
      (node as Element).slot !== 'fallback' &&
      node.textContent?.trim(),
  );
}

/** With the lines that a rich-text editor has broken by `<br>`. */
export function textOf(node: Node): string {
  if (node.nodeName === 'BR') return '\n';
  return node instanceof Text ? node.data : [...node.childNodes].map(textOf).join('');
}

/** The paragraph that ends with the tag, if any. */
function endedParagraph(host: Element): Element | undefined {
  const paragraph = host.parentElement;
  return paragraph?.matches('p') && !host.nextSibling ? paragraph : undefined;
}

/** The node itself, or a `<pre>` that is all there is in it. */
function preOf(node: Node | null | undefined): HTMLPreElement | undefined {
  const pre = node instanceof Element ? (node.querySelector('pre') ?? node) : undefined;
  const isAll = pre?.textContent?.trim() === node?.textContent?.trim();
  return pre instanceof HTMLPreElement && isAll ? pre : undefined;
}

/** Markdown takes an indented `<pre>` for code, and shows its tags as text. */
function gridTextOf(pre: HTMLPreElement): string {
  return textOf(pre).replace(/^\s*<pre>|<\/pre>\s*$/g, '');
}

/** Most of it, so that a grid with a slip in it is still found, and the slip told. */
function looksLikeGrid(pre: HTMLPreElement, cells: string): boolean {
  const characters = [...tidy(gridTextOf(pre)).toUpperCase().replace(/[\s/]/g, '')];
  return (
    characters.filter((character) => cells.includes(character)).length > characters.length * 0.9
  );
}
