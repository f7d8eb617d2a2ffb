/** Puts together the script of the worker in which a student's JavaScript runs. */
import type { Fault } from './engine/failure.js';
import type { WorkerScript } from './engine/sandbox.js';
import { compile } from './javascript/compile.js';
import { NODE_NAMES } from './javascript/node.js';
import { PARTS } from './javascript/parts.js';
import { serve } from './javascript/serve.js';

/** Gives a `Fault` if the code has a syntax error. */
export function workerScript(code: string): WorkerScript | Fault {
  const compiled = compile(code);
  if ('type' in compiled) return compiled;
  const { body, isStrict, assigned } = compiled;
  const parts = Object.entries(PARTS).map(([name, part]) => `${name}: ${part}`);
  const ours = `((settings, program) => { 'use strict'; (${serve})({${parts}}, settings, program); })`;
  const linesAbove = ours.split('\n').length;
  // The code has a function of its own, so that it may declare any of Node's names again.
  const program =
    `($lab, {${NODE_NAMES}}) => (async () => {${isStrict ? "'use strict';" : ''}` +
    `$lab.declared = () => typeof bot === 'function' && bot;\n${body}\n})()`;
  const script = `${ours}(${JSON.stringify({ linesAbove, assigned })}, ${program});`;
  return { language: 'javascript', script, linesAbove };
}
