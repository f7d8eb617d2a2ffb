/** Code that is handed in has its label in a comment, so that it still runs. */
import { LABEL } from '../../../features/assignment/index.js';
import type { CodeLanguage } from '../protocol/index.js';

const COMMENTS = { javascript: '//', python: '#' };
const LABEL_LINE = new RegExp(`^(?://|#) ${LABEL.source}[ \t]*$\r?\n?`, 'gm');

/** In place of any that came back into the editor with an earlier hand-in. */
export function withLabel(code: string, language: CodeLanguage, label: string): string {
  return `${COMMENTS[language]} ${label}\n${code.replace(LABEL_LINE, '\n')}`;
}

/** The lines have the numbers that they had in the student's editor. */
export function withoutLabel(code: string): string {
  return code.replace(LABEL_LINE, '');
}
