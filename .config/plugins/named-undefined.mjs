// A Rollup plugin: gives a minified script a variable for `undefined`, which terser writes `void 0`.
import { edited, nodesOf } from './syntax-tree.mjs';
import { topStatementsOf } from './top-statements.mjs';

/** Terser's own names are shorter, so none hides it. */
const NAME = 'undefined$';

export function withNamedUndefined(code) {
  const { nodes, start } = topStatementsOf(code);
  const voids = nodesOf('UnaryExpression', nodes).filter(
    ({ operator, argument }) => operator === 'void' && argument.value === 0,
  );
  return edited(code, [
    { start, end: start, text: `let ${NAME};` },
    ...voids.map((node) => ({ ...node, text: NAME })),
  ]);
}

export function namedUndefined() {
  return { name: 'named-undefined', renderChunk: withNamedUndefined };
}
