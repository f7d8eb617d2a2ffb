/** What the editor knows of each language: its syntax, its indentation and its completions. */
import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import * as javascript from '@codemirror/lang-javascript';
import * as python from '@codemirror/lang-python';
import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import type { CodeLanguage } from '../protocol/index.js';

/** The view's fields are completed from the sample. */
export function languageSupport(language: CodeLanguage, sampleView: object): Extension {
  const completing = (...override: CompletionSource[]): Extension =>
    autocompletion({ override, icons: false });
  if (language === 'python') {
    return [
      python.pythonLanguage,
      indentUnit.of('    '),
      completing(python.localCompletionSource, python.globalCompletion, viewKeys(sampleView)),
    ];
  }
  const scope = { view: sampleView, Math, console: { log: console.log } };
  return [
    javascript.javascriptLanguage,
    completing(javascript.localCompletionSource, javascript.scopeCompletionSource(scope)),
  ];
}

function viewKeys(sampleView: object): CompletionSource {
  const options = Object.keys(sampleView).map((label) => ({ label }));
  return (context) => {
    const typed = context.matchBefore(/\bview\[["']\w*/);
    return typed && { from: typed.from + 'view["'.length, options, validFor: /^\w*$/ };
  };
}
