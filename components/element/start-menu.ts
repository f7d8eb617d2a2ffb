/** The buttons of the start screen: the game that waits, then the features' choices. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Controller } from '../model/controller.js';
import { offersOtherGames } from '../model/page.js';
import { button, ICONS } from '../ui/buttons.js';
import { renderPlace, type Choice, type FeatureContext, type Hooks } from './feature.js';

/** `startLabel` is for the element's own game, while that has not begun. */
export function renderStartMenu<G extends GameTypes>(
  context: FeatureContext<G>,
  hooks: readonly Hooks<G>[],
  startLabel: string,
): TemplateResult {
  const { game, locale } = context;
  const { t } = locale;
  const choices = choicesOf(context, hooks);
  const label = isWaiting(game) ? t('continue') : startLabel;
  const own = { label, icon: ICONS.play, run: () => playOwnGame(game) };
  const newGame = { label: t('newGame'), run: () => context.askNewGame() };
  const ownButtons = html`<div class="own-game">
    ${button(own, 'primary')}${game.inProgress && !offersOtherGames(game.page) ? button(newGame) : nothing}
  </div>`;
  const groups = [...new Set(choices.map(({ group }) => group))];
  return html`<div class="start-menu">
    ${choices.some(({ leads }) => leads) ? nothing : ownButtons}
    ${groups.map((title) =>
      renderGroup(
        title,
        choices.filter(({ group }) => group === title),
      ),
    )}
    ${renderPlace(hooks, 'start')}
  </div>`;
}

/** Presses the main button. */
export function confirmStart<G extends GameTypes>(
  context: FeatureContext<G>,
  hooks: readonly Hooks<G>[],
): void {
  const main = choicesOf(context, hooks).find(({ leads }) => leads);
  if (main) main.run();
  else playOwnGame(context.game);
}

function choicesOf<G extends GameTypes>(
  { game }: FeatureContext<G>,
  hooks: readonly Hooks<G>[],
): Choice[] {
  return hooks
    .flatMap((feature) => feature.choices?.() ?? [])
    .map((choice) => ({ ...choice, leads: !!choice.leads && !isWaiting(game) }));
}

function isWaiting<G extends GameTypes>({ inProgress, localGame, replay }: Controller<G>): boolean {
  return inProgress || localGame?.draft !== undefined || !!replay;
}

function playOwnGame<G extends GameTypes>(game: Controller<G>): void {
  if (game.session.outcome && !game.replay) game.newGame();
  else game.proceed();
}

function renderGroup(title: string | undefined, choices: Choice[]): TemplateResult {
  const buttons = choices.map(
    ({ label, detail, leads, run }) =>
      html`<button class="mode ${leads ? 'primary' : ''}" @click=${() => run()}>
        <b>${label}</b> ${detail && html`<span>${detail}</span>`}
      </button>`,
  );
  if (!title) return html`<div class="modes">${buttons}</div>`;
  return html`<div class="modes row" role="group" aria-label=${title}>
    <small>${title}</small>${buttons}
  </div>`;
}
