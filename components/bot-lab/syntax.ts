import { javascriptLanguage } from '@codemirror/lang-javascript';
import { parse } from 'acorn';
import { Failure } from './failure.js';

/**
 * A student's code as a script in which no line has moved. Throws a `Failure` on a syntax error,
 * of which a worker tells neither the line nor the cause in some browsers.
 */
export function compile(code: string): string {
  const script = asScript(code);
  try {
    parse(`'use strict';${script}`, { ecmaVersion: 'latest' });
    return script;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    const text = `${error}`.replace(/ \(\d+:\d+\)$/, '');
    throw new Failure({ type: 'threw', text, line: loc?.line });
  }
}

/** Accepts a module written for Node, and an unnamed arrow function at the end. */
function asScript(code: string): string {
  const { topNode } = javascriptLanguage.parser.parse(code);
  const exported = topNode.getChildren('ExportDeclaration');
  const arrow = (topNode.getChildren('ExpressionStatement').at(-1) ?? exported.at(-1))?.getChild(
    'ArrowFunction',
  );
  let script = code;
  for (const keyword of exported.flatMap((node) => [
    node.getChild('export'),
    node.getChild('default'),
  ])) {
    if (!keyword) continue;
    script =
      script.slice(0, keyword.from) +
      ' '.repeat(keyword.to - keyword.from) +
      script.slice(keyword.to);
  }
  return arrow ? `${script.slice(0, arrow.from)};const bot = ${script.slice(arrow.from)}` : script;
}
