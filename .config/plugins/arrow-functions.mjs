// A Rollup plugin: writes the functions at the top of a minified script as arrows, as terser does
// with those inside it. Gzip gains most when nearly every function is spelt one way.
import { edited, nodesOf } from './syntax-tree.mjs';
import { topStatementsOf } from './top-statements.mjs';

/** The names that may be used as only a `function` can be. */
function constructorsIn(nodes) {
  const partsOf = (type, part) => nodesOf(type, nodes).map((node) => node[part]?.name);
  return new Set([
    ...partsOf('NewExpression', 'callee'),
    ...partsOf('ClassDeclaration', 'superClass'),
    ...partsOf('ClassExpression', 'superClass'),
    ...nodesOf('MemberExpression', nodes)
      .filter(({ property }) => property.name === 'prototype')
      .map(({ object }) => object.name),
  ]);
}

function canBeArrow(node) {
  return (
    !node.generator &&
    ['ThisExpression', 'MetaProperty'].every((type) => nodesOf(type, node).length === 0) &&
    nodesOf('Identifier', node).every(({ name }) => name !== 'arguments')
  );
}

function arrowOf({ id, async, body }, code) {
  const parameters = code.slice(id.end, body.start).replace(/^\(([\w$]+)\)$/, '$1');
  const result =
    body.body[0]?.type === 'ReturnStatement' && body.body.length === 1 && body.body[0].argument;
  const { start, end, type } = result || body;
  const text = code.slice(start, end);
  const needsBrackets = result && (type === 'SequenceExpression' || text.startsWith('{'));
  return `let ${id.name}=${async ? 'async ' : ''}${parameters}=>${needsBrackets ? `(${text})` : text};`;
}

export function withArrowFunctions(code) {
  const { nodes, unhoisted } = topStatementsOf(code);
  const constructors = constructorsIn(nodes);
  const functions = unhoisted.filter((node) => canBeArrow(node) && !constructors.has(node.id.name));
  return edited(
    code,
    functions.map((node) => ({ ...node, text: arrowOf(node, code) })),
  );
}

export function arrowFunctions() {
  return { name: 'arrow-functions', renderChunk: withArrowFunctions };
}
