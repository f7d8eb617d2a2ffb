import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
  undoDepth,
} from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import {
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  type Extension,
  type TransactionSpec,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type KeyBinding,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Translate } from '../texts.js';

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'literal' },
  { tag: tags.comment, class: 'comment' },
  { tag: tags.function(tags.definition(tags.variableName)), class: 'name' },
]);

/** Marks the line that starts at this position, until the next edit. */
const markFault = StateEffect.define<number | undefined>();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((candidate) => candidate.is(markFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'faulty' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab indents only a selection, and otherwise leaves the editor. So does Tab after Escape, which
 * the default keys make drop the selection.
 */
const indentSelection: KeyBinding = {
  key: 'Tab',
  run: (view) => !view.state.selection.main.empty && indentMore(view),
  shift: (view) => !view.state.selection.main.empty && indentLess(view),
};

/** CodeMirror in the host's `.editor`, for as long as the host is in the page. */
export class Editor implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onEdit: () => void;
  readonly #t: Translate;
  readonly #wording = new Compartment();
  #label = '';
  #state = EditorState.create();
  #view: EditorView | undefined;

  constructor(host: ReactiveElement, t: Translate, onEdit: () => void) {
    this.#host = host;
    this.#t = t;
    this.#onEdit = onEdit;
    host.addController(this);
  }

  get code(): string {
    return this.#state.doc.toString();
  }

  /** An edit like any other: it can be undone. */
  set code(code: string) {
    const changes = { from: 0, to: this.#state.doc.length, insert: code };
    this.#apply({ changes, annotations: isolateHistory.of('full') });
  }

  get canUndo(): boolean {
    return undoDepth(this.#state) > 0;
  }

  /** Starts afresh. */
  open(code: string, language: Extension): void {
    const extensions = [
      language,
      syntaxHighlighting(highlighting),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([indentSelection, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      faultyLine,
      this.#wording.of(this.#words()),
    ];
    this.#state = EditorState.create({ doc: code, extensions });
    this.#view?.setState(this.#state);
  }

  undo(): void {
    if (this.#view) undo(this.#view);
  }

  /** Moves the selected lines by a level, and hands the focus back to them. */
  indent(way: 'more' | 'less'): void {
    if (!this.#view) return;
    (way === 'more' ? indentMore : indentLess)(this.#view);
    this.#view.focus();
  }

  /** Marks a line as the faulty one and scrolls to it; `undefined` clears the mark. */
  mark(line: number | undefined): void {
    const { doc } = this.#state;
    const start = line && doc.line(Math.min(line, doc.lines)).from;
    this.#apply({ effects: markFault.of(start) });
    const view = this.#view;
    if (start === undefined || !view) return;
    // Not `scrollIntoView`, which would scroll the page away from the message too.
    view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
  }

  hostUpdated(): void {
    if (this.#label !== this.#t('code')) {
      this.#apply({ effects: this.#wording.reconfigure(this.#words()) });
    }
    const parent = this.#host.renderRoot.querySelector('.editor');
    if (this.#view || !parent || !this.#host.isConnected) return;
    this.#view = new EditorView({
      parent,
      state: this.#state,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        this.#state = view.state;
        if (transactions.some(({ docChanged }) => docChanged)) this.#onEdit();
      },
    });
  }

  hostDisconnected(): void {
    this.#view?.destroy();
    this.#view = undefined;
  }

  #apply(spec: TransactionSpec): void {
    if (this.#view) return this.#view.dispatch(spec);
    this.#state = this.#state.update(spec).state;
    if (spec.changes) this.#onEdit();
  }

  #words(): Extension {
    this.#label = this.#t('code');
    return [
      EditorView.contentAttributes.of({ 'aria-label': this.#label, tabindex: '0' }),
      EditorState.phrases.of({ Completions: this.#t('completions') }),
    ];
  }
}
