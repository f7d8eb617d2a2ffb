import type { inspect as Inspect } from '../protocol/index.js';

/**
 * The methods of Node's console, in plain text.
 * Its text is sent to the worker, so it may use nothing outside itself.
 */
export function createConsole(
  write: (text: string) => void,
  inspect: typeof Inspect,
): Partial<Console> {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = '';

  const converters: Record<string, (value: unknown) => unknown> = {
    d: Number,
    i: (value) => parseInt(`${value}`),
    f: (value) => parseFloat(`${value}`),
    j: JSON.stringify,
    c: () => '',
  };
  const format = ([first, ...rest]: unknown[]): unknown[] => {
    if (typeof first !== 'string' || rest.length === 0) return [first, ...rest];
    const filled = first.replace(/%([sdifjoOc%])/g, (slot, letter) => {
      if (letter === '%' || rest.length === 0) return letter === '%' ? letter : slot;
      const value = rest.shift();
      return inspect(letter in converters ? converters[letter](value) : value);
    });
    return [filled, ...rest];
  };
  const log = (...values: unknown[]): void => {
    const text = values.length ? inspect(...format(values)) : '';
    write(`${text.replace(/^/gm, indent)}\n`);
  };
  const group = (...values: unknown[]): void => {
    if (values.length) log(...values);
    indent += '  ';
  };
  const timeLog = (label = 'default', ...values: unknown[]): void => {
    const milliseconds = performance.now() - (starts.get(label) ?? NaN);
    log(`${label}: ${milliseconds.toFixed(3)}ms`, ...values);
  };
  const headed = (heading: string, values: unknown[]): void =>
    log(values.length ? `${heading}: ${inspect(...format(values))}` : heading);

  return {
    ...{ log, info: log, warn: log, error: log, debug: log, dir: (value) => log(value) },
    ...{ group, groupCollapsed: group, groupEnd: () => void (indent = indent.slice(2)) },
    ...{ timeLog, timeEnd: timeLog },
    time: (label = 'default') => void starts.set(label, performance.now()),
    assert: (holds, ...values) => void (holds || headed('Assertion failed', values)),
    trace: (...values) => headed('Trace', values),
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    table(rows) {
      if (typeof rows !== 'object' || !rows || rows instanceof Map || rows instanceof Set) {
        return log(rows);
      }
      const lines = Object.entries(rows).map(([index, row]) => inspect(`${index}:`, row));
      log(lines.join('\n'));
    },
  };
}
