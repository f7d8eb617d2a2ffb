/** An embed: a tag with its attributes, and the author's words round it. */
import { tidy } from '../../../games/core/text.js';

/** By the name that each has in an address. */
export type Values = Readonly<Record<string, string>>;

export interface Embed {
  readonly tag: string;
  /** None is empty. */
  readonly values: Values;
}

export const LAB = 'bot-lab';
/** The values that are not written as attributes. `count` is for the gradebook. */
const EXTRAS = ['heading', 'instructions', 'starter', 'count'];
/** A replay's comment on one step is the values `comment-<step>` and `marks-<step>`. */
export const OF_COMMENT = /^(comment|marks)-(\d+)$/;
export const GRIDS = ['diagram', 'board', 'map'];

export function attributesOf({ values }: Embed): [name: string, value: string][] {
  return Object.entries(values).filter(
    ([name]) => !EXTRAS.includes(name) && !OF_COMMENT.test(name),
  );
}

export function isInPython({ values }: Embed): boolean {
  return values['code-language'] === 'python';
}

export function without({ tag, values }: Embed, ...names: string[]): Embed {
  const kept = Object.entries(values).filter(([name]) => !names.includes(name));
  return { tag, values: Object.fromEntries(kept) };
}

/** As `#edit=` and `?embed=` hold it. */
export function parametersOf({ tag, values }: Embed, key: 'edit' | 'embed'): URLSearchParams {
  return new URLSearchParams({ [key]: tag, ...values });
}

/** The inverse of `parametersOf`. */
export function embedIn(parameters: URLSearchParams): Embed | undefined {
  const entries = [...parameters].map(([name, value]) => [name.toLowerCase(), value]);
  const { edit, embed, ...values } = Object.fromEntries(entries) as Partial<Values>;
  const tag = tidy(edit ?? embed ?? '').toLowerCase();
  return tag ? { tag, values: values as Values } : undefined;
}

/** The rows of a grid as it was typed, good or bad. */
export function rowsOf(text: string): string[] {
  const rows = tidy(text).split(/[/\r\n]/);
  return rows.map((row) => row.replace(/\s/g, '')).filter(Boolean);
}

/** What stands above the element: a heading, and a paragraph for each line of the instructions. */
export function introductionOf({ heading, instructions }: Values, level: 'h1' | 'h2'): Element[] {
  return [...(heading ? [textElement(level, heading)] : []), ...paragraphsOf(instructions)];
}

/** What stands inside it: a lab's starter code, or a replay's comments. */
export function childrenOf(values: Values): Element[] {
  const code = values.starter ? [textElement('pre', `\n${values.starter}\n`)] : [];
  return [...code, ...commentsOf(values)];
}

/** In order. */
export function commentedSteps(values: Values): number[] {
  const steps = Object.keys(values).flatMap((name) => OF_COMMENT.exec(name)?.[2] ?? []);
  return [...new Set(steps.map(Number))].sort((one, other) => one - other);
}

export function commentsOf(values: Values): Element[] {
  return commentedSteps(values).flatMap((step) => {
    const [first = textElement('p', ''), ...others] = paragraphsOf(values[`comment-${step}`]);
    const marks = values[`marks-${step}`];
    for (const paragraph of [first, ...others]) paragraph.dataset.at = `${step}`;
    if (marks) first.dataset.marks = marks;
    return [first, ...others];
  });
}

export function textElement(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function paragraphsOf(text = ''): HTMLElement[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => textElement('p', line));
}
