/** Measuring for a grade, and handing in. A grade belongs to the code that was measured, and to no other. */
import { html } from 'lit';
import {
  countSetting,
  HAND_IN_ICON,
  handInLabel,
  openHandIn,
  verdictOn,
  type Attempt,
} from '../../features/assignment/index.js';
import { launch } from '../../platform/index.js';
import type { Action } from '../../ui/index.js';
import { withLabel } from './engine/label-line.js';
import type { LabParts } from './parts.js';

const ENDINGS = { javascript: 'js', python: 'py' };

/** The attempt, if any, in which this very code was measured. */
export function attemptWith({ homework }: LabParts, code: string): Attempt | undefined {
  return [homework.work.counted, homework.latest].find((attempt) => attempt?.code === code);
}

export function handInAction(parts: LabParts): Action {
  return { label: parts.locale.t('handIn'), icon: HAND_IN_ICON, run: () => begin(parts) };
}

/** Where the first measurement settles the grade, a curious press must not make it. */
export function askToMeasure({ homework, dialogs, locale: { t }, measure }: LabParts): void {
  const { task, work } = homework;
  const run = (): void => {
    dialogs.close();
    measure();
  };
  if (!task?.isGraded || work.counted || launch().mode || countSetting() !== 'first') return run();
  dialogs.open(() => ({
    title: t('oneAttempt'),
    body: html`<p>${t('firstMeasure')}</p>`,
    buttons: [
      { label: t('measure'), run },
      { label: t('cancel'), run: () => dialogs.close() },
    ],
  }));
}

function begin(parts: LabParts): void {
  const { draft, homework, dialogs, locale } = parts;
  const { t } = locale;
  const { code } = draft.source;
  const { counted } = homework.work;
  if (counted?.code && countSetting() === 'first') return handIn(parts, counted.code);
  if (!homework.task?.isGraded || attemptWith(parts, code)) return handIn(parts, code);
  dialogs.open(() => ({
    title: t('measureFirst'),
    body: html`<p>${t('unmeasured')}</p>`,
    buttons: [
      { label: t('measure'), run: () => askToMeasure(parts) },
      ...countedInstead(parts, code),
      { label: t('handInAnyway'), run: () => handIn(parts, code) },
      { label: t('cancel'), run: () => dialogs.close() },
    ],
  }));
}

function handIn(parts: LabParts, code: string): void {
  const { draft, homework, locale } = parts;
  const { language } = draft.source;
  const attempt = attemptWith(parts, code);
  openHandIn(parts, {
    verdict: attempt && verdictOn(homework, attempt, locale.t).verdict,
    advice: locale.t('handInCode'),
    ending: ENDINGS[language],
    text: (label) => withLabel(code, language, label),
    other: countedInstead(parts, code)[0],
  });
}

function countedInstead(parts: LabParts, code: string): Action[] {
  const { counted } = parts.homework.work;
  const other = counted?.code;
  if (!other || other === code) return [];
  return [{ label: handInLabel(counted, parts.locale.t), run: () => handIn(parts, other) }];
}
