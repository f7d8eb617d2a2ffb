import type { Extension } from '@codemirror/state';
import type { ReactiveElement } from 'lit';
import { Timeline } from '../../../../games/core/timeline.js';
import { Homework, personOf, type Draft as Saved } from '../../../features/assignment/index.js';
import { randomId } from '../../../model/index.js';
import { Store } from '../../../platform/index.js';
import { taskOf, type LabOptions } from '../engine/exercise.js';
import type { Source } from '../engine/launcher.js';
import { starterOf } from '../engine/starters.js';
import type { CodeLanguage } from '../protocol/index.js';
import type { Translate } from '../texts.js';
import { labKey, migrateDrafts } from './earlier-releases.js';
import { Editor } from './editor.js';
import { languageSupport } from './language-support.js';

export type EarlierDraft = Pick<Saved, 'time'> & { readonly text: string };

/**
 * The code in the editor: the starter until it is edited, and from then on the latest draft in the
 * student's work. An edit closes the draft that it was made to. Any other stays, as an earlier one.
 */
export class Draft {
  readonly editor: Editor;
  readonly homework: Homework;
  readonly store = new Store('bot-lab');
  starter = '';
  /** Names the lab, its page, its game and its language. */
  key = '';
  readonly #host: ReactiveElement;
  readonly #t: Translate;
  #language: CodeLanguage = 'javascript';
  #support: Extension = [];
  /** The task that is open, and whose it is. */
  #opened: string | undefined;
  /** The draft that the editor shows, and the id under which edits made here are saved. */
  #shown: Saved | undefined;
  #id = randomId();
  #ofEarlierReleases: Saved[] = [];

  constructor(host: ReactiveElement, t: Translate) {
    this.#host = host;
    this.#t = t;
    this.editor = new Editor(host, t, () => this.#save());
    this.homework = new Homework(host, { changed: (isAnothers) => this.#catchUp(isAnothers) });
  }

  get source(): Source {
    return { code: this.editor.code, language: this.#language };
  }

  get edited(): boolean {
    return this.editor.code !== this.starter;
  }

  /** The student's other code for this game and language: the latest first, and each text once. */
  get earlier(): EarlierDraft[] {
    const { kept, key, task, person, owner, heir, work } = this.homework;
    const elsewhere = kept.filter(
      (other) => other.key !== key && other.kind === task?.kind && personOf(other) === person,
    );
    const { code: text = null, began: time = 0 } = work.counted ?? {};
    const all = [
      ...[work, ...elsewhere.map((other) => other.work)].flatMap(({ drafts }) => drafts),
      ...(owner === heir ? this.#ofEarlierReleases : []),
      { text, time },
    ]
      .filter((draft): draft is EarlierDraft => !!draft.text)
      .filter((draft) => ![this.editor.code, this.starter].includes(draft.text))
      .sort((a, b) => b.time - a.time);
    return all.filter((draft) => draft === all.find((other) => other.text === draft.text));
  }

  /** Whether this task has no draft yet, though the student has written for its game before. */
  get offersEarlier(): boolean {
    return !this.#shown && this.earlier.length > 0;
  }

  /** Follows the page's task and starter, and the student whom a gradebook names. */
  sync(options: LabOptions): void {
    const { exercise, settings } = options;
    const { game, codeLanguage: language, storage } = settings;
    const { name, code } = starterOf(this.#host, options, this.#t);
    const task = taskOf(options, name);
    const opened = JSON.stringify([task, this.homework.heir]);
    const untouched = !this.edited && !this.editor.canUndo;
    const changed = code !== this.starter || storage !== this.store.enabled;
    this.starter = code;
    this.store.enabled = this.homework.store.enabled = storage;
    if (opened === this.#opened && !(untouched && changed)) return;
    this.#opened = opened;
    this.key = labKey(this.#host, game, language);
    this.homework.open(task, storage);
    const lab = { game, language, starter: name };
    this.#ofEarlierReleases = migrateDrafts(this.store, this.homework, lab);
    const sampleView = new Timeline(exercise.subject.rules, exercise.options, 0).view(0);
    this.#language = language;
    this.#support = languageSupport(language, sampleView as object);
    this.#open();
  }

  /** What it replaces stays among the earlier drafts, which outlast the editor's undo. */
  replaceWith(code: string): void {
    if (this.edited) this.setAside(this.editor.code);
    this.editor.code = code;
  }

  setAside(text: string): void {
    const isKept = this.homework.work.drafts.slice(1).some((draft) => draft.text === text);
    if (!isKept) this.homework.write((time) => ({ drafts: [{ id: randomId(), time, text }] }));
    this.#save();
  }

  #open(): void {
    [this.#shown] = this.homework.work.drafts;
    this.#id = randomId();
    this.editor.open(this.#shown?.text ?? this.starter, this.#support);
  }

  /** Takes up what was written elsewhere, with no undo that could put older code over it. */
  #catchUp(isAnothers: boolean): void {
    const [latest] = this.homework.work.drafts;
    const isShown = latest?.id === this.#shown?.id && latest?.time === this.#shown?.time;
    if (!isShown || isAnothers) this.#open();
  }

  #save(): void {
    const shown = this.#shown;
    const text = this.edited ? this.editor.code : null;
    this.homework.write((time) => ({
      drafts: [(this.#shown = { id: this.#id, time, text })],
      closed: shown && shown.id !== this.#id ? { [shown.id]: shown.time } : {},
    }));
  }
}
