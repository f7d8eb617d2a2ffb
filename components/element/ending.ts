import { html } from 'lit';
import type { GameTypes, Outcome } from '../../games/core/rules.js';
import type { Dialog } from '../ui/dialog-box.js';
import { renderFigures } from '../ui/figures.js';
import type { ElementContext, EndingCard, Hooks, NamedAction } from './feature.js';
import { askToExit, titleExits } from './questions.js';

/** The dialog that tells how a game has ended. It stands beside the final board. */
export function openEnding<G extends GameTypes>(
  context: ElementContext<G>,
  hooks: readonly Hooks<G>[],
): void {
  const { outcome } = context.game.session;
  if (outcome) context.dialogs.open(() => endingDialog(context, hooks, outcome));
}

/** What can be done with a finished game. `back` leads on from a dialog that one of them opens. */
export function afterGameActions<G extends GameTypes>(
  hooks: readonly Hooks<G>[],
  back: () => void,
): NamedAction[] {
  return hooks.reduce<NamedAction[]>(
    (actions, feature) => feature.afterGame?.(actions, back) ?? actions,
    [],
  );
}

function endingDialog<G extends GameTypes>(
  context: ElementContext<G>,
  hooks: readonly Hooks<G>[],
  outcome: Outcome,
): Dialog {
  const { t } = context.locale;
  const back = (): void => openEnding(context, hooks);
  const plain: EndingCard = {
    ...context.view().ending(outcome),
    lead: [],
    remarks: context.game.session.notes.assisted ? [`(${t('assisted')})`] : [],
    actions: afterGameActions(hooks, back),
  };
  const card = hooks.reduce((sofar, feature) => feature.ending?.(sofar, back) ?? sofar, plain);
  const { title, lead, figures = [], praise, remark, remarks, warning, next, actions } = card;
  const exit = { label: t('exit'), run: () => askToExit(context, hooks) };
  return {
    title,
    body: html`
      ${lead} ${renderFigures(figures)}
      <p class="remarks">
        ${praise && html`<b>${praise}</b>`}
        ${[remark, ...remarks].map((text) => text && html`<span>${text}</span> `)}
      </p>
      ${warning && html`<p class="problem" role="alert">${warning}</p>`}
    `,
    buttons: [
      ...(next ? [next] : []),
      { label: card.again ?? t('newGame'), run: () => context.askNewGame() },
      ...actions.filter(({ id }) => id !== next?.id),
      ...(titleExits(context.game) ? [] : [exit]),
    ],
    ending: card.tone,
    unasked: true,
    escape: card.escape,
  };
}
