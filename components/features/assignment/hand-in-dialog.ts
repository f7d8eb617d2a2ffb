import { html } from 'lit';
import { tidy } from '../../../games/core/text.js';
import { download } from '../../platform/download.js';
import { launch } from '../../platform/storage/student.js';
import type { Translate } from '../../platform/texts/texts.js';
import type { Action } from '../../ui/buttons.js';
import { CopyBox } from '../../ui/copy-box.js';
import type { Dialogs } from '../../ui/dialogs.js';
import { inputOf } from '../../ui/fields.js';
import { nameOfHandIn, writeLabel } from './hand-in.js';
import type { Homework } from './homework.js';
import type { TaskKey } from './texts.js';

/** What the game and the lab both have, for the dialogs of a task. */
export interface Desk {
  readonly homework: Homework;
  readonly dialogs: Dialogs;
  readonly locale: { readonly t: Translate<TaskKey>; readonly language: string };
}

export interface HandIn {
  /** How it was graded, if it was. */
  readonly verdict?: string | undefined;
  /** What to do with it. */
  readonly advice: string;
  readonly attempt?: number | undefined;
  /** Of the file's name. */
  readonly ending: string;
  /** The text to hand in, under this label. */
  text(label: string): string;
  /** Something else to hand in. */
  readonly other?: Action | undefined;
}

/** `back` leads on from it. */
export function openHandIn(
  { homework, dialogs, locale }: Desk,
  { verdict, advice, attempt, ending, text, other }: HandIn,
  back = (): void => dialogs.close(),
): void {
  const { t } = locale;
  const { element, task } = homework;
  if (!task) return;
  const box = new CopyBox(element, t);
  const heading = headingAbove(element) ?? `${t('title')} ${task.values.seed ?? ''}`.trim();
  const isBarred = barsDownloads();
  let typed = homework.name ?? '';
  let saved: string | undefined;
  // A corrected name keeps a word of the old one. Any other must not take the work from its owner.
  const isAnothers = (): boolean =>
    !!homework.name && !wordsOf(homework.name).some((word) => wordsOf(typed).includes(word));
  const type = (event: Event): void => {
    typed = inputOf(event).value;
    element.requestUpdate();
  };
  const action = (key: TaskKey, use: (text: string, file: string) => void): Action => ({
    label: t(key),
    disabled: !tidy(typed),
    run(): void {
      const student = tidy(typed).replace(/\s+/g, ' ');
      if (!student) return;
      if (student !== homework.name && !isAnothers()) homework.write(() => ({ name: student }));
      const label = { student, heading, attempt };
      use(text(writeLabel(task, label)), `${nameOfHandIn(label)}.${ending}`);
      element.requestUpdate();
    },
  });
  const save = (content: string, file: string): void => {
    // Of a known type, a browser would add an ending of its own to the name.
    download(file, content, 'application/octet-stream');
    saved = parent === window ? `✓ ${file}` : t('noFile');
  };
  dialogs.open(() => ({
    title: t('handIn'),
    body: html`<p><b>${verdict}</b> ${isBarred ? t('noDownloads') : advice}</p>
      <label class="field">
        <span>${t('yourName')}</span>
        <input
          class=${homework.name ? '' : 'wanted'}
          maxlength="100"
          autocomplete="off"
          ?readonly=${!!launch().name}
          .value=${typed}
          @input=${type}
        />
      </label>
      <p role="status">${isAnothers() ? t('othersWork', { name: `${homework.name}` }) : saved}</p>
      ${box.render()}`,
    buttons: [
      ...(isBarred ? [] : [action('saveProgress', save)]),
      action('copy', (content) => void box.copy(content)),
      ...(other ? [other] : []),
    ],
    dismiss: back,
  }));
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/\s+/);
}

/** A task's title is the heading that it stands under. */
function headingAbove(element: Element): string | undefined {
  const all = [...(element.getRootNode() as ParentNode).querySelectorAll('*')];
  const heading = all.slice(0, all.indexOf(element)).findLast((node) => node.matches('h1, h2, h3'));
  return heading?.textContent.trim().replace(/\s+/g, ' ') || undefined;
}

/** Only a frame of the same origin can be asked. Any other refuses a download in silence. */
function barsDownloads(): boolean {
  const sandbox = frameElement?.getAttribute('sandbox');
  return typeof sandbox === 'string' && !/allow-downloads/i.test(sandbox);
}
