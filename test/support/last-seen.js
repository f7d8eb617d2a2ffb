/**
 * Runs in the page, for a wait that has timed out: the properties of `subjects` that its
 * `condition` names, and the address and text of the page, with that of its shadow roots.
 */
export function lastSeen(condition, ...subjects) {
  const LONGEST = 1500;
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.('script, style')) return '';
    return [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(textOf).join(' ');
  };
  const isData = (value) => typeof value !== 'function' && !(value instanceof EventTarget);
  const properties = subjects
    .filter((subject) => subject instanceof Element)
    .flatMap((subject) =>
      [...new Set(condition.match(/\w+/g))]
        .filter((name) => name in subject && isData(subject[name]))
        .map((name) => `${subject.localName}.${name} is ${JSON.stringify(subject[name])}`),
    );
  const text = textOf(document.body).replace(/\s+/g, ' ').trim();
  return [...properties, `The address is ${location.href}`, `The page says: ${text}`]
    .map((line) => line.slice(0, LONGEST))
    .join('\n');
}
