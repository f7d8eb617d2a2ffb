/** Turns imports and exports into `require` and `module.exports`, which work inside a function. */
import type { Identifier, Literal, Program } from 'acorn';
import type { Edits } from './edits.js';
import { descendants } from './tree.js';

const EXPORTS = '$lab.module.exports';

export function rewriteModule(program: Program, edits: Edits): void {
  const exportAtEnd = (key: string, name: string): void =>
    edits.insert(program.end, `\n;${EXPORTS}[${key}] = ${name};`);

  for (const node of program.body) {
    if ('source' in node && node.source) {
      const module = `$lab.require(${node.source.raw})`;
      const bindings = (node.type === 'ImportDeclaration' ? node.specifiers : []).map((one) => {
        const member = 'imported' in one ? `[${keyOf(one.imported)}]` : '';
        return `const ${one.local.name} = ${module}${member};`;
      });
      edits.replace(node, `;${module};${bindings.join('')}`);
    } else if (node.type === 'ExportNamedDeclaration') {
      edits.replace({ start: node.start, end: node.declaration?.start ?? node.end }, ';');
      for (const { local, exported } of node.specifiers) {
        exportAtEnd(keyOf(exported), (local as Identifier).name);
      }
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const name =
        declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id?.name;
      edits.replaceMatch(node.start, /^export[^]*?default/, name ? ';' : `;${EXPORTS}.default =`);
      if (name) exportAtEnd('"default"', name);
      else edits.insert(node.end, ';');
    }
  }

  // A bot may also be an unnamed arrow function at the end.
  const last = program.body.findLast((node) => node.type === 'ExpressionStatement');
  if (last?.expression.type === 'ArrowFunctionExpression') {
    edits.insert(last.start, `;${EXPORTS}.default = `);
  }

  for (const node of descendants(program)) {
    if (node.type === 'ImportExpression') {
      edits.replaceMatch(node.start, /^import/, '$lab.import');
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      edits.replace(node, '$lab.meta');
    }
  }
}

function keyOf(node: Identifier | Literal): string {
  return JSON.stringify(node.type === 'Identifier' ? node.name : node.value);
}
