/** Writes HTML in which an author's text stays text, wherever it is pasted. */

/** What else is written as an entity, in an attribute and between tags. */
export interface Dialect {
  readonly inValues?: RegExp;
  readonly inText?: RegExp;
}

type Attributes = readonly (readonly [name: string, value?: string])[];

/** For a page whose encoding is known. */
export const HTML: Dialect = {};
/** Someone's page may declare no charset, or an old one. */
export const ASCII: Dialect = { inValues: /[^ -~]/gu, inText: /[^ -~]/gu };
/** Braces begin a template in Jekyll and Hugo, and some engines read Markdown between tags. */
export const MARKDOWN: Dialect = { inValues: /[{}]/g, inText: /[{}*_~[\]$`\\@^|]/g };

const NAMED: Partial<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

/** `content` is markup. An attribute with no value is bare. */
export function element(
  dialect: Dialect,
  tag: string,
  attributes: Attributes,
  content = '',
): string {
  return `${openingTag(dialect, tag, attributes)}${content}</${tag}>`;
}

export function openingTag({ inValues }: Dialect, tag: string, attributes: Attributes): string {
  const written = attributes.map(([name, value]) =>
    value === undefined ? ` ${name}` : ` ${name}="${escaped(value, inValues)}"`,
  );
  return `<${tag}${written.join('')}>`;
}

export function text({ inText }: Dialect, words: string): string {
  return escaped(words, inText);
}

/** Of an element that holds only text. */
export function copyOf(dialect: Dialect, { localName, attributes, textContent }: Element): string {
  const pairs = [...attributes].map(({ name, value }) => [name, value] as const);
  return element(dialect, localName, pairs, text(dialect, textContent));
}

/** Line breaks too, since Markdown ends a tag at an empty line. */
function escaped(words: string, more: RegExp | undefined): string {
  const entity = (letter: string): string => `&${NAMED[letter] ?? `#${letter.codePointAt(0)}`};`;
  const safe = words.replace(/[&<>"\r\n]/g, entity);
  return more ? safe.replace(more, entity) : safe;
}
