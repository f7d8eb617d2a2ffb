/** Every node of a type in a syntax tree, outermost first. */
export function* nodesOf(type, node) {
  if (node?.type === type) yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* nodesOf(type, child);
  }
}

/** Applies replacements, each `{ start, end, text }`, that do not overlap. */
export function edited(code, edits) {
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}
