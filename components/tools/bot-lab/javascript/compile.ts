/** Makes a student's file, a script or a module, into the body of a function. No line moves. */
import { parse, type Options, type Program } from 'acorn';
import type { Fault } from '../engine/failure.js';
import { Edits } from './edits.js';
import { rewriteModule } from './modules.js';
import { addTracing } from './tracing.js';
import { descendants } from './tree.js';

interface Compiled {
  body: string;
  isStrict: boolean;
  /** The names that the code assigns to, whether or not it declares them. */
  assigned: string[];
}

const SYNTAX: Options = {
  ecmaVersion: 'latest',
  locations: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
};

/** A syntax error is found here, since a worker tells neither its line nor its cause in some browsers. */
export function compile(code: string): Compiled | Fault {
  let parsed = code;
  try {
    const program = parse(code, { ...SYNTAX, allowImportExportEverywhere: true });
    const edits = new Edits(code);
    addTracing(program, edits);
    rewriteModule(program, edits);
    const body = edits.apply();
    const isStrict = program.body.some(
      (node) =>
        /^(Import|Export)/.test(node.type) ||
        ('directive' in node && node.directive === 'use strict'),
    );
    // Finds what only strict mode forbids, and an import or an export inside a block.
    parse((parsed = `${isStrict ? "'use strict';" : ''}${body}`), SYNTAX);
    return { body, isStrict, assigned: assignedNames(program) };
  } catch (error) {
    const { loc, pos, raisedAt } = error as {
      loc?: { line: number };
      pos: number;
      raisedAt: number;
    };
    const token = parsed.slice(pos, raisedAt);
    const text = `${error}`
      .replace(/ \(\d+:\d+\)$/, '')
      .replace(/token$/, () => (token ? `token '${token}'` : 'end of input'));
    return { type: 'threw', text, line: loc?.line };
  }
}

function assignedNames(program: Program): string[] {
  const names = descendants(program)
    .flatMap((node) => {
      const assigns = /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type);
      return assigns && 'left' in node && node.left.type !== 'MemberExpression'
        ? descendants(node.left)
        : [];
    })
    .flatMap((node) => (node.type === 'Identifier' ? node.name : []));
  return [...new Set(names)];
}
