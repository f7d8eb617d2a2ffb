/**
 * Values as Node's console shows them, but on one line, and cut short if that is long.
 * Its text is sent to the worker, so it may use nothing outside itself.
 */
export function inspect(...values: unknown[]): string {
  const longest = 2000;
  let valuesLeft = longest / 2;
  const list = <Item>(items: Iterable<Item>, show: (item: Item) => string): string => {
    const shown = [];
    for (const item of items) {
      shown.push(valuesLeft-- > 0 ? show(item) : '…');
      if (valuesLeft < 0) break;
    }
    return shown.length ? ` ${shown.join(', ')} ` : '';
  };
  const quote = (text: string): string => {
    const json = JSON.stringify(text.slice(0, longest));
    return text.includes("'") ? json : `'${json.slice(1, -1).replaceAll('\\"', '"')}'`;
  };
  const show = (value: unknown, parents: unknown[]): string => {
    if (typeof value === 'string') return parents.length ? quote(value) : value;
    if (typeof value === 'function')
      return `[Function${value.name ? `: ${value.name}` : ' (anonymous)'}]`;
    if (typeof value === 'bigint') return `${value}n`;
    if (Object.is(value, -0)) return '-0';
    if (typeof value !== 'object' || !value) return String(value);
    if (value instanceof Error || value instanceof RegExp) return String(value);
    if (value instanceof Date) return value.toJSON() ?? String(value);
    if (parents.includes(value) || parents.length > 8) return '…';

    const inner = (item: unknown): string => show(item, [...parents, value]);
    const kind = value.constructor?.name ?? 'Object';
    if (Array.isArray(value)) return `[${list(value, inner)}]`;
    if (value instanceof Set) return `${kind}(${value.size}) {${list(value, inner)}}`;
    if (value instanceof Map) {
      return `${kind}(${value.size}) {${list(value, (pair) => pair.map(inner).join(' => '))}}`;
    }
    if (ArrayBuffer.isView(value) && Symbol.iterator in value) {
      const numbers = value as Uint8Array;
      return `${kind}(${numbers.length}) [${list(numbers, inner)}]`;
    }
    const field = ([key, item]: [string, unknown]): string =>
      `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${inner(item)}`;
    return `${kind === 'Object' ? '' : `${kind} `}{${list(Object.entries(value), field)}}`;
  };
  let text = '';
  for (const [index, value] of values.entries()) {
    text += `${index ? ' ' : ''}${show(value, [])}`;
    if (text.length > longest) return `${text.slice(0, longest)}…`;
  }
  return text;
}
