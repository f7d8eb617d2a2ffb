/** Has the code call the `Tracer` where no stack would name the line. */
import type { AnyNode, Program } from 'acorn';
import type { Edits } from './edits.js';
import { children } from './tree.js';

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

export function addTracing(program: Program, edits: Edits): void {
  /** `owner` is the function that the node is in, if any. */
  const visit = (node: AnyNode, parent: AnyNode, owner?: 'bot' | 'other'): void => {
    const [before, after] = bracketsFor(node, parent, owner === 'bot') ?? [];
    const isFunction = 'params' in node;
    const innerOwner = !isFunction ? owner : !owner && isBot(node, parent) ? 'bot' : 'other';
    if (before) edits.insert(node.start, before);
    for (const child of children(node)) visit(child, node, innerOwner);
    if (owner === 'bot' && node.type === 'ReturnStatement' && !node.argument) {
      edits.replace(node, `return $lab.returns(${node.loc?.start.line});`);
    }
    if (owner === 'bot' && node.type === 'BlockStatement' && 'params' in parent) {
      edits.insert(node.end - 1, `;$lab.returns(${node.loc?.end.line});`);
    }
    if (after) edits.insert(node.end, after);
  };
  visit(program, program);
}

/** What to put before and after a node. */
function bracketsFor(node: AnyNode, parent: AnyNode, isInBot: boolean): string[] | undefined {
  const line = parent.loc?.start.line;
  const isBody = 'body' in parent && parent.body === node;
  if (isBody && LOOP.test(parent.type)) return [`{$lab.turns(${line});`, '}'];
  if (parent.type === 'ThrowStatement' || isRejection(node, parent)) {
    return [` $lab.throws(${line}, (`, '))'];
  }
  const isArrowValue = isBody && 'params' in parent && node.type !== 'BlockStatement';
  if (isInBot && (parent.type === 'ReturnStatement' || isArrowValue)) {
    return [` $lab.returns(${line}, (`, '))'];
  }
  return undefined;
}

/** Whether the node is the reason in `reject(…)` or `Promise.reject(…)`. */
function isRejection(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type !== 'CallExpression' || node !== parent.arguments[0]) return false;
  const { callee } = parent;
  const name = nameOf(callee.type === 'MemberExpression' ? callee.property : callee);
  return name === 'reject' && node.type !== 'SpreadElement';
}

/** An outermost function is taken for the bot if it has that name, or is exported with none. */
function isBot(node: AnyNode, parent: AnyNode): boolean {
  if (/^(ExportDefaultDeclaration|ExpressionStatement)$/.test(parent.type)) return true;
  const { id, key, left } = parent as Partial<Record<'id' | 'key' | 'left', AnyNode>>;
  const target = left?.type === 'MemberExpression' ? left.property : left;
  const names = ['id' in node && node.id, id, key, target].map(nameOf);
  return names.includes('bot') || names.includes('exports');
}

function nameOf(node: AnyNode | false | null | undefined): string | undefined {
  return node && node.type === 'Identifier' ? node.name : undefined;
}
