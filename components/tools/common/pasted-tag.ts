/** Reads what an author or a teacher pastes into an embed, with the words in and round its tag. */
import { tidy } from '../../../games/core/text.js';
import { GAMES } from '../../games.js';
import { gridAttribute, gridChild, hasGridPushedOut } from '../../platform/index.js';
import { childStarter } from '../bot-lab/engine/index.js';
import { LAB, without, type Embed, type Values } from '../site-page/index.js';
import { countAround, elementOrAddressIn, embedAt } from './pasted-text.js';

export interface Pasted extends Embed {
  /** Whether the tag has children that are more than plain paragraphs. */
  readonly hasMarkup?: boolean;
}

/** From a tag, a whole page, an iframe, a link or a shortcode. */
export function readPasted(text: string): Pasted | undefined {
  const found = elementOrAddressIn(text);
  if (typeof found !== 'string') return embedOf(found);
  const embed = embedAt(found);
  // The builder makes an iframe light because it cannot follow its page, as a tag can.
  return embed?.values.theme === 'light' && /iframe/i.test(text) ? without(embed, 'theme') : embed;
}

export function embedOf(element: Element): Pasted {
  const attributes = Object.fromEntries(
    [...element.attributes].map(({ name, value }) => [name, value]),
  );
  element.querySelector(':scope > [slot=fallback]')?.remove();
  const preformatted = element.localName === LAB ? takeStarter(element) : takeGrid(element);
  const hasMarkup = !!element.querySelector(':not(p, div)');
  const comments = takeComments(element);
  return {
    tag: element.localName,
    hasMarkup,
    values: {
      ...attributes,
      ...preformatted,
      ...comments,
      ...wordsIn(element),
      ...assignmentAround(element),
    },
  };
}

/** Markdown may have wrapped the grid's `<pre>`, or pushed it out of the tag. */
function takeGrid(element: Element): Values {
  const type = element.hasAttribute('diagram') ? 'diagram' : 'grid';
  const [name, cells] = gridAttribute(GAMES.get(element.localName)?.attributes ?? {}, type);
  if (!name || !/^(on|true|)$/i.test(element.getAttribute(name) ?? '')) return {};
  const following = element.parentElement?.nextElementSibling;
  if (following && hasGridPushedOut(element, cells)) element.prepend(following);
  const { child, text } = gridChild(element, cells, type === 'diagram') ?? {};
  child?.remove();
  return text ? { [name]: text } : {};
}

function takeComments(element: Element): Values {
  const children = [...element.querySelectorAll<HTMLElement>(':scope > [data-at]')];
  const stepOf = ({ dataset }: HTMLElement): string => tidy(dataset.at ?? '').replace(/^0+\B/, '');
  const values = children.flatMap((child) => {
    const step = stepOf(child);
    const all = children.filter((each) => stepOf(each) === step);
    const marks = all.flatMap(({ dataset }) => dataset.marks || []).join(', ');
    child.remove();
    return Object.entries({ [`comment-${step}`]: linesOf(all), [`marks-${step}`]: marks });
  });
  return withoutEmpty(Object.fromEntries(values));
}

function takeStarter(lab: Element): Values {
  const starter = childStarter(lab)
    ?.replace(/^\s*\n/, '')
    .trimEnd();
  if (starter) lab.firstElementChild?.remove();
  return starter ? { starter } : {};
}

function wordsIn(element: Element): Values {
  const inSlot = (slot: string): string =>
    linesOf([...element.childNodes].filter((node) => ((node as Element).slot ?? '') === slot));
  const words = { caption: inSlot(''), right: inSlot('right'), wrong: inSlot('wrong') };
  return withoutEmpty(words);
}

/** A heading and paragraphs are the assignment's own only where the gradebook is set up too. */
function assignmentAround(element: Element): Values {
  const count = countAround(element);
  if (!count) return {};
  const siblings = [...(element.parentElement?.children ?? [])];
  const above = (selector: string): string =>
    linesOf(siblings.slice(0, siblings.indexOf(element)).filter((each) => each.matches(selector)));
  return withoutEmpty({ count, heading: above('h1, h2'), instructions: above('p') });
}

function linesOf(nodes: Node[]): string {
  const texts = nodes
    .filter((node) => node.nodeType !== Node.COMMENT_NODE)
    .map((node) => {
      const text = node.textContent?.replace(/[ \t\r\n]+/g, ' ');
      return /^(P|DIV|H\d)$/.test(node.nodeName) ? `\n${text}\n` : text;
    });
  return texts
    .join('')
    .replace(/ *\n\s*/g, '\n')
    .trim();
}

function withoutEmpty(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}
