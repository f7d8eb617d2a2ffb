/** A game's task as the student sees it: the task, how they stand, the grade, and handing in. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { launch } from '../../platform/storage/student.js';
import { HAND_IN_ICON, openHandIn } from './hand-in-dialog.js';
import { countSetting } from './task.js';
import { handInLabel, verdictOn } from './verdict.js';
import { button, type Action } from '../../ui/buttons.js';
import type { Parts } from '../../element/parts.js';

/** A collection's puzzles are graded too, but keep their own bar, and lead on to the next. */
export function showsTask<G extends GameTypes>({ play }: Parts<G>): boolean {
  return !!play.page.task && play.setup.entry === undefined;
}

/** The line above the game, from before it starts. */
export function renderTaskBar<G extends GameTypes>(parts: Parts<G>): TemplateResult | undefined {
  const { definition, play, homework, locale } = parts;
  const { t } = locale;
  const { localGame: game, grade, settings } = play;
  const { mode } = launch();
  if (!game || !showsTask(parts) || (grade === null && !mode)) return undefined;
  const { goal } = settings;
  const { session, id } = game;
  const { counted } = homework.work;
  const score = session.score(0);
  const isFirstOnly = countSetting() === 'first';
  const isVoid = mode || (isFirstOnly && counted && counted.id !== id);
  const isOver = definition.lowerIsBetter && goal && score > goal;
  const sign = grade === 1 && !isVoid ? '✓ ' : isOver ? '✗ ' : '';
  const number = play.kept.attemptNumber - Number(id in homework.work.closed);
  const note = isVoid
    ? t('practice')
    : grade === 1 && !session.outcome
      ? t('playOn')
      : isFirstOnly
        ? t('oneAttempt')
        : number > 1 && t('attempt', { n: number });
  const handIn = handInAction(parts);
  return html`<div class="mode-bar task">
    <p>
      <b>${goal ? t('task.goal', { count: goal }) : t('task.win')}</b>
      ${goal ? html`<span translate="no">${sign}${score} / ${goal}</span>` : nothing}
      ${note ? html`<span>${note}</span>` : nothing}
    </p>
    ${handIn ? button(handIn) : nothing}
  </div>`;
}

/** For the ending of an attempt. `back` leads on from handing in. */
export function taskResult<G extends GameTypes>(
  parts: Parts<G>,
  back: () => void,
): { passed: boolean; verdict: string; handIn: Action | undefined } | undefined {
  const { play, homework, locale } = parts;
  const { latest } = homework;
  if (!latest || latest.id !== play.localGame?.id || !showsTask(parts)) return undefined;
  const handIn = handInAction(parts, back);
  const label = homework.work.counted?.id === latest.id && locale.t('handIn');
  return {
    ...verdictOn(homework, latest, locale.t),
    handIn: handIn && {
      ...handIn,
      label: label || handIn.label,
      icon: HAND_IN_ICON,
      bar: 'always',
    },
  };
}

/** The attempt that counts, unless a gradebook had no room for its record. */
function handInAction<G extends GameTypes>(parts: Parts<G>, back?: () => void): Action | undefined {
  const { homework, locale } = parts;
  const { counted } = homework.work;
  const attempt = counted?.record || launch().mode ? counted : homework.latest;
  if (!attempt?.record) return undefined;
  const handIn = {
    verdict: verdictOn(homework, attempt, locale.t).verdict,
    advice: locale.t('handInDetail'),
    attempt: attempt.number,
    ending: 'txt',
    text: (label: string) => `${label} ${attempt.record}`,
  };
  return { label: handInLabel(attempt, locale.t), run: () => openHandIn(parts, handIn, back) };
}
