/**
 * Values as a console shows them on one line, cut short if it is long or a value contains itself.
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
    return shown.join(', ');
  };
  const show = (value: unknown, parents: unknown[]): string => {
    if (typeof value === 'string') return parents.length ? JSON.stringify(value) : value;
    if (typeof value === 'function') return `function ${value.name}`;
    if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
    if (parents.includes(value) || parents.length > 8) return '…';
    const inner = (item: unknown): string => show(item, [...parents, value]);
    if (Symbol.iterator in value) return `[${list(value as Iterable<unknown>, inner)}]`;
    return `{ ${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)} }`;
  };
  let text = '';
  for (const [index, value] of values.entries()) {
    text += `${index ? ' ' : ''}${show(value, [])}`;
    if (text.length > longest) return `${text.slice(0, longest)}…`;
  }
  return text;
}
