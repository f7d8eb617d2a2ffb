import type { ReactiveElement } from 'lit';
import { digest } from '../../games/core/text.js';
import { Timeline } from '../../games/core/timeline.js';
import { placeOf } from '../shared/links.js';
import { Store } from '../shared/store.js';
import type { Slot } from '../shared/store.js';
import { Editor } from './editor.js';
import type { Setup } from './exercise.js';
import type { Translate } from './messages.js';
import { authorsStarter, STARTERS } from './starters.js';

/** The code in the editor: the starter until it is edited, and from then on saved at every edit. */
export class Draft {
  readonly editor: Editor;
  readonly store = new Store('bot-lab');
  starter = '';
  readonly #host: ReactiveElement;
  readonly #t: Translate;
  #slot: Slot<string | null> | undefined;
  #game: string | undefined;

  constructor(host: ReactiveElement, t: Translate) {
    this.#host = host;
    this.#t = t;
    this.editor = new Editor(host, t, () => {
      // Untouched code is saved as null, so that it goes on following the page's starter.
      this.#slot?.save({ code: this.edited ? this.editor.code : null });
      host.requestUpdate();
    });
  }

  get edited(): boolean {
    return this.editor.code !== this.starter;
  }

  /** Follows the page's game and starter. A new starter never replaces a student's work. */
  sync({ exercise, settings }: Setup): void {
    const { game, storage } = settings;
    const starter = authorsStarter(this.#host) ?? STARTERS[game](this.#t);
    const untouched = !this.edited && !this.editor.canUndo;
    const changed = starter !== this.starter || storage !== this.store.enabled;
    const isNew = game !== this.#game || (untouched && changed);
    this.starter = starter;
    this.store.enabled = storage;
    if (!isNew) return;
    this.#game = game;
    const key = digest([location.pathname, placeOf(this.#host), game]);
    this.#slot = this.store.open(`draft:${key}`, readDraft);
    const sampleView = new Timeline(exercise.subject.rules, exercise.options, 0).view(0);
    this.editor.open(this.#slot.value ?? starter, sampleView);
  }
}

function readDraft(data: unknown): string | null {
  const { code } = data as { code: unknown };
  if (code === null || typeof code === 'string') return code;
  throw new TypeError('A draft must be text.');
}
