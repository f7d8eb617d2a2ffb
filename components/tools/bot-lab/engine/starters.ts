/** The code that a student starts from: the page's own, or a weak bot that is easy to improve. */
import { digest } from '../../../../games/core/text.js';
import { filledChildren, textOf } from '../../../platform/index.js';
import type { Translate } from '../texts.js';
import { isSolo, type LabOptions } from './exercise.js';
import { JAVASCRIPT_STARTERS } from './javascript-starters.js';
import { PYTHON_STARTERS } from './python-starters.js';

export const STARTERS = { javascript: JAVASCRIPT_STARTERS, python: PYTHON_STARTERS };

/** A starter's `name` tells its draft from the others. Ours keep theirs when they are translated. */
export function starterOf(
  host: Element,
  { settings, exercise }: LabOptions,
  t: Translate,
): { name: string; code: string } {
  const text = settings.starter ?? childStarter(host);
  const code = text && withoutIndentation(text);
  if (code) return { name: digest(code), code };
  const { codeLanguage, game } = settings;
  const solo = isSolo(exercise);
  return { name: solo ? 'solo' : 'usual', code: STARTERS[codeLanguage][game](t, solo) };
}

/** The text of a leading `<pre>` or `<script type="text/plain">`. */
export function childStarter(host: Element): string | undefined {
  const [first] = filledChildren(host);
  return first instanceof Element && first.matches('pre, script[type]') ? textOf(first) : undefined;
}

/** Takes off the page's indentation, which rich-text editors make of no-break spaces. */
function withoutIndentation(text: string): string {
  const lines = text
    .replace(/\u00a0/g, ' ')
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split(/\r\n?|\n/);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}
