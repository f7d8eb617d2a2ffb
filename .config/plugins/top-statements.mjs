// The statements of the function that a classic script is wrapped in, and how far each may move.
// One that does anything keeps its order among the others that do. One that only names a function
// or plain data may stand anywhere before it can first be needed.
import { parse } from 'acorn';
import { analyze } from 'eslint-scope';
import { nodesOf } from './syntax-tree.mjs';

/** The names that evaluating a node reads, with a `null` if it may do anything else. */
function readsOf(node) {
  switch (node?.type) {
    case undefined:
    case 'Literal':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return [];
    case 'Identifier':
      return [node.name];
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' && node.keyword !== 'var' ? readsOf(node.init) : [null];
    case 'UnaryExpression':
      return node.argument.type === 'Literal' ? [] : [null];
    case 'ArrayExpression':
      return node.elements.flatMap(readsOf);
    case 'ObjectExpression':
      return node.properties.flatMap(readsOf);
    case 'ClassDeclaration':
    case 'ClassExpression':
      return [node.superClass, ...node.body.body].flatMap(readsOf);
    case 'Property':
    case 'MethodDefinition':
      return node.computed ? [null] : readsOf(node.value);
    case 'PropertyDefinition':
      return node.computed ? [null] : node.static ? readsOf(node.value) : [];
    default:
      return [null];
  }
}

/** For each of the nodes, those that it names anywhere. And by name, each that is a constant. */
function referencesAmong(nodes, { variables }) {
  const indexOf = ({ start }) => nodes.findIndex(({ end }) => start < end);
  const mentions = nodes.map(() => new Set());
  const constants = new Map();
  for (const { name, identifiers, references, defs } of variables) {
    for (const declared of identifiers.map(indexOf)) {
      for (const { identifier } of references) mentions[indexOf(identifier)].add(declared);
    }
    const isAssigned = references.some((reference) => reference.isWrite() && !reference.init);
    if (defs.length === 1 && defs[0].parent?.kind !== 'var' && !isAssigned)
      constants.set(name, indexOf(identifiers[0]));
  }
  return { mentions, constants };
}

/** Pairs of indexes, of which the first must stay before the second. */
function precedencesAmong(nodes, scope) {
  const { mentions, constants } = referencesAmong(nodes, scope);
  const isHoisted = (index) => nodes[index].type === 'FunctionDeclaration';
  const pairs = [];
  /** All that the statements so far may have used, or left for a later one to call. */
  const reached = new Set();
  let unneeded = [];
  let lastActive;
  nodes.forEach((node, index) => {
    const reads = readsOf(node).map((name) => constants.get(name));
    if (!reads.includes(undefined)) {
      pairs.push(...reads.filter((read) => !isHoisted(read)).map((read) => [read, index]));
      if (!isHoisted(index)) unneeded.push(index);
      return;
    }
    reached.add(index);
    for (const one of reached) for (const other of mentions[one]) reached.add(other);
    const needed = unneeded.filter((one) => reached.has(one));
    unneeded = unneeded.filter((one) => !reached.has(one));
    pairs.push(...needed.concat(lastActive ?? []).map((earlier) => [earlier, index]));
    lastActive = index;
  });
  return pairs;
}

/** Each variable of a declaration counts as a statement. `inOrder` takes their indexes. */
export function topStatementsOf(code) {
  const tree = parse(code, { ecmaVersion: 2022, ranges: true });
  const wrapper = nodesOf('CallExpression', tree)[0].callee;
  const statements = wrapper.body.body.filter(({ directive }) => !directive);
  const nodes = statements.flatMap(
    (statement) =>
      statement.declarations?.map((one) => ({ ...one, keyword: statement.kind })) ?? statement,
  );
  const texts = nodes.map(({ start, end }) => code.slice(start, end));
  const write = (index, place, order) => {
    const { keyword, type } = nodes[index];
    const text = texts[index];
    if (!keyword) return type.endsWith('Declaration') || text.endsWith(';') ? text : `${text};`;
    const isJoinedTo = (step) => nodes[order[place + step]]?.keyword === keyword;
    return `${isJoinedTo(-1) ? '' : `${keyword} `}${text}${isJoinedTo(1) ? ',' : ';'}`;
  };
  return {
    texts,
    precedences: precedencesAmong(
      nodes,
      analyze(tree, { ecmaVersion: 2022 }).acquire(wrapper, true),
    ),
    inOrder: (order) =>
      code.slice(0, statements[0].start) +
      order.map(write).join('') +
      code.slice(statements.at(-1).end),
  };
}
