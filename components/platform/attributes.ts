import { attempt, GameError } from '../../games/core/errors.js';
import { readOption, readSeed, type OptionKind } from '../../games/core/options.js';
import { LEVEL } from '../../games/core/rules.js';
import { tidy } from '../../games/core/text.js';
import type { PageError } from './errors.js';

/** A `diagram` is a grid as it was typed, in these `cells`, or `true` for that of a `<pre>` child. */
export type Attribute = (
  OptionKind | { type: 'seed' | 'demo' | 'text' } | { type: 'diagram'; cells: string }
) & {
  default: unknown;
};

export const TEXT = { type: 'text', default: undefined } as const;

const SWITCH = { type: 'switch' } as const;

/** Those that mean the same on every element of ours, a game or not. */
export const COMMON_ATTRIBUTES = {
  caption: TEXT,
  seed: { type: 'seed', default: undefined },
  level: { ...LEVEL, default: 'normal' },
  theme: { type: 'choice', values: ['auto', 'light', 'dark'], default: 'auto' },
  storage: { ...SWITCH, default: true },
} as const satisfies Record<string, Attribute>;

/** The name and the cells of the attribute of this type. Both are empty if there is none. */
export function gridAttribute(
  attributes: Record<string, Attribute>,
  type: 'grid' | 'diagram',
): [name: string, cells: string] {
  const [name = '', kind] = Object.entries(attributes).find(([, each]) => each.type === type) ?? [];
  return [name, kind && 'cells' in kind ? kind.cells : ''];
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}

/** The good ones among the values that a page gave for these attributes. The rest go to `errors`. */
export function readAttributes(
  attributes: Record<string, Attribute>,
  given: ReadonlyMap<string, unknown>,
  errors: PageError[],
): Record<string, unknown> {
  const values = Object.entries(attributes)
    .filter(([name]) => given.has(name))
    .map(([name, kind]) => [
      name,
      attempt(errors, () => readAttribute(name, kind, given.get(name))),
    ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function defaultsOf(attributes: Record<string, Attribute>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(attributes).map(([name, kind]) => [name, kind.default]));
}

/** Options that are good alone may not fit together: drops them until `check` accepts the rest. */
export function fittingOptions(
  options: Record<string, unknown>,
  check: (options: Record<string, unknown>) => unknown,
  errors: PageError[],
): Record<string, unknown> {
  try {
    check(options);
    return options;
  } catch (error) {
    if (!(error instanceof GameError) || Object.keys(options).length === 0) throw error;
    const { code, message, option = '' } = error;
    errors.push({ code, message: message.replace(option, kebabCase(option)) });
    const { [option]: culprit, ...rest } = options;
    return fittingOptions(culprit === undefined ? {} : rest, check, errors);
  }
}

/** Reads what a page gave. Throws a `GameError` that names the attribute. */
export function readAttribute(name: string, kind: Attribute, value: unknown): unknown {
  switch (kind.type) {
    case 'seed':
      return readSeed(value) || undefined;
    case 'text':
      return `${value}`.trim() || undefined;
    case 'diagram': {
      const text = Array.isArray(value) ? value.join('/') : `${value}`;
      return (attempt([], () => readOption(name, SWITCH, text)) as boolean | undefined) ?? text;
    }
    case 'demo': {
      const word = tidy(`${value}`).toLowerCase();
      if (/^(off|false)$/.test(word)) return false;
      return /^(on|true|)$/.test(word) ? 'expert' : readOption(name, LEVEL, value);
    }
    default:
      return readOption(kebabCase(name), kind as OptionKind, value);
  }
}
