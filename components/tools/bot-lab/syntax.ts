import { javascriptLanguage } from '@codemirror/lang-javascript';
import { parse } from 'acorn';
import type { Fault } from './engine/failure.js';

/**
 * A student's code as a script in which no line has moved, or else its syntax error,
 * of which a worker tells neither the line nor the cause in some browsers.
 */
export function compile(code: string): string | Fault {
  const script = asScript(code);
  try {
    parse(`'use strict';${script}`, { ecmaVersion: 'latest' });
    return script;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    const text = `${error}`.replace(/ \(\d+:\d+\)$/, '');
    return { type: 'threw', text, line: loc?.line };
  }
}

/** Accepts a module written for Node, and an unnamed arrow function at the end. */
function asScript(code: string): string {
  const { topNode } = javascriptLanguage.parser.parse(code);
  const exported = topNode.getChildren('ExportDeclaration');
  const arrow = [...topNode.getChildren('ExpressionStatement').slice(-1), ...exported]
    .map((node) => node.getChild('ArrowFunction'))
    .find(Boolean);
  const keywords = exported.flatMap((node) => [node.getChild('export'), node.getChild('default')]);
  let script = code;
  for (const { from, to } of keywords.filter((keyword) => !!keyword)) {
    script = script.slice(0, from) + ' '.repeat(to - from) + script.slice(to);
  }
  return arrow ? `${script.slice(0, arrow.from)};const bot = ${script.slice(arrow.from)}` : script;
}
