/** Writes XML, briefly and in plain ASCII. */

/** One that is `undefined` is left out. */
export type Attributes = Record<string, string | number | undefined>;

/** What XML cannot hold even as an entity. */
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? short(value) : escape(value)}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** Nothing, if it would hold nothing, and the bare content if it would say nothing of it. */
export function group(attributes: Attributes, content: string): string {
  const isNeeded = content && Object.values(attributes).some((value) => value !== undefined);
  return isNeeded ? tag('g', attributes, content) : content;
}

export function escape(text: string): string {
  return text
    .replace(FORBIDDEN, '')
    .replace(/["&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** To three decimals under 10, which may count in cells, and else to one. */
export function short(value: number): string {
  return `${Number(value.toFixed(Math.abs(value) < 10 ? 3 : 1))}`.replace(/^(-?)0\./, '$1.');
}
