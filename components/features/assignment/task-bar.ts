import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { launch } from '../../platform/storage/student.js';
import { button, type Action } from '../../ui/buttons.js';
import type { Homework } from './homework.js';
import type { TaskPage } from './task-page.js';
import { countSetting } from './task.js';
import type { Context } from './texts.js';
import { nextAttempt } from './work.js';

/** The line above the game, from before it starts: the task, and how the student stands. */
export function renderTaskBar<G extends GameTypes>(
  { game: { definition, page, localGame: game, grade }, locale: { t } }: Context<G>,
  homework: Homework,
  handIn: Action | undefined,
): TemplateResult | undefined {
  const { mode } = launch();
  if (!game || (grade === null && !mode)) return undefined;
  const { goal }: TaskPage = page;
  const { session, id } = game;
  const { counted } = homework.work;
  const score = session.score(0);
  const isFirstOnly = countSetting() === 'first';
  const isVoid = mode || homework.isPassedOver || (isFirstOnly && counted && counted.id !== id);
  const isOver = definition.lowerIsBetter && goal && score > goal;
  const sign = grade === 1 && !isVoid ? '✓ ' : isOver ? '✗ ' : '';
  const number = nextAttempt(homework.work) - Number(id in homework.work.closed);
  const note = isVoid
    ? t('practice')
    : grade === 1 && !session.outcome
      ? t('playOn')
      : isFirstOnly
        ? t('oneAttempt')
        : number > 1 && t('attempt', { n: number });
  return html`<div class="mode-bar task">
    <p>
      <b>${goal ? t('task.goal', { count: goal }) : t('task.win')}</b>
      ${goal ? html`<span translate="no">${sign}${score} / ${goal}</span>` : nothing}
      ${note ? html`<span>${note}</span>` : nothing}
    </p>
    ${handIn ? button(handIn) : nothing}
  </div>`;
}
