import { launch } from '../../platform/storage/student.js';
import type { Translate } from '../../platform/texts/texts.js';
import { percentOf } from './grade.js';
import type { Homework } from './homework.js';
import { countSetting } from './task.js';
import type { TaskKey } from './texts.js';
import type { Attempt } from './work.js';

/** What a student is told of an attempt. One that cannot count is never called a pass. */
export function verdictOn(
  { work: { counted }, isPassedOver }: Homework,
  { id, grade }: Attempt,
  t: Translate<TaskKey>,
): { passed: boolean; verdict: string } {
  const isVoid =
    isPassedOver || (id !== counted?.id && (launch().mode || countSetting() === 'first'));
  const passed = grade === 1 && !isVoid;
  const key = isVoid ? 'notCounted' : passed ? 'passed' : 'notPassed';
  return { passed, verdict: t(key, { percent: percentOf(grade) }) };
}

/** For the button that hands in the attempt that counts. */
export function handInLabel({ grade }: Attempt, t: Translate<TaskKey>): string {
  const percent = percentOf(grade);
  if (grade === 1) return t('handInPassed');
  return countSetting() === 'best' ? t('handInBest', { percent }) : `${t('handIn')} (${percent}%)`;
}
