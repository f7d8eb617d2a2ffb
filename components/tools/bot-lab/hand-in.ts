/** Measuring for a grade, and handing in. A grade belongs to the code that was measured, and to no other. */
import { html } from 'lit';
import {
  countSetting,
  handInLabel,
  openHandIn,
  verdictOn,
  type Attempt,
} from '../../features/assignment/index.js';
import { launch } from '../../platform/index.js';
import type { Action } from '../../ui/index.js';
import { withLabel } from './engine/label-line.js';
import type { Workbench } from './workbench.js';

const HAND_IN_ICON = 'M12 4v11m-4-4 4 4 4-4M4 14v6h16v-6';

const ENDINGS = { javascript: 'js', python: 'py' };

/** The attempt, if any, in which this very code was measured. */
export function attemptWith({ homework }: Workbench, code: string): Attempt | undefined {
  return [homework.work.counted, homework.latest].find((attempt) => attempt?.code === code);
}

export function handInAction(bench: Workbench): Action {
  return { label: bench.locale.t('handIn'), icon: HAND_IN_ICON, run: () => begin(bench) };
}

/** Where the first measurement settles the grade, a curious press must not make it. */
export function askToMeasure({ homework, dialogs, locale: { t }, measure }: Workbench): void {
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

function begin(bench: Workbench): void {
  const { draft, homework, dialogs, locale } = bench;
  const { t } = locale;
  const { code } = draft.source;
  const { counted } = homework.work;
  if (counted?.code && countSetting() === 'first') return handIn(bench, counted.code);
  if (!homework.task?.isGraded || attemptWith(bench, code)) return handIn(bench, code);
  dialogs.open(() => ({
    title: t('measureFirst'),
    body: html`<p>${t('unmeasured')}</p>`,
    buttons: [
      { label: t('measure'), run: () => askToMeasure(bench) },
      ...countedInstead(bench, code),
      { label: t('handInAnyway'), run: () => handIn(bench, code) },
      { label: t('cancel'), run: () => dialogs.close() },
    ],
  }));
}

function handIn(bench: Workbench, code: string): void {
  const { draft, homework, locale } = bench;
  const { language } = draft.source;
  const attempt = attemptWith(bench, code);
  openHandIn(bench, {
    verdict: attempt && verdictOn(homework, attempt, locale.t).verdict,
    advice: locale.t('handInCode'),
    ending: ENDINGS[language],
    text: (label) => withLabel(code, language, label),
    other: countedInstead(bench, code)[0],
  });
}

function countedInstead(bench: Workbench, code: string): Action[] {
  const { counted } = bench.homework.work;
  const other = counted?.code;
  if (!other || other === code) return [];
  return [{ label: handInLabel(counted, bench.locale.t), run: () => handIn(bench, other) }];
}
