/** One game in the list of them. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { button, type Action } from '../../ui/buttons.js';
import { scoreText } from '../../ui/figures.js';
import type { Category } from './categories.js';
import type { PastGame, Result } from './past-game.js';
import type { Context } from './texts.js';

export interface Row {
  readonly game: PastGame;
  readonly category: Category;
  readonly picture: unknown;
  /** Why it cannot be opened here, if it could elsewhere. */
  readonly remark: string | undefined;
  readonly actions: readonly Action[];
  /** The button at the end: to delete it, or to think better of that. */
  readonly last: Action | undefined;
}

export function renderRow<G extends GameTypes>(
  context: Context<G>,
  { game, category, picture, remark, actions, last }: Row,
): TemplateResult {
  const { t, language } = context.locale;
  const { time = 0, result, unfinished } = game;
  const [name, ...rules] = category.words;
  const entry = category.setup?.entry;
  const date = new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const state = [
    result && outcomeText(context, result, category),
    result &&
      category.isScored &&
      (context.locale.has('scoreText') ? scoreText(result, context.locale.named) : result.score),
    result?.assisted && t('assisted'),
    !result && unfinished && t('unfinished'),
  ];
  return html`<li>
    <div class="thumbnail" aria-hidden="true"><div class="picture">${picture}</div></div>
    <p>
      <span
        ><b>${name}${entry === undefined ? nothing : ` ${entry + 1}`}</b>
        <small>${rules.join(' · ')}</small></span
      >
      <span class="state">${state.filter((part) => part || part === 0).join(' · ')}</span>
      ${remark && html`<small>${remark}</small>`}
    </p>
    <small class="when">${date}</small>
    <div class="ways">
      ${actions.map((action) => button(action))}${last && button(last, last.icon ? 'tool' : '')}
    </div>
  </li>`;
}

/** Who won, where that can be said. */
export function outcomeText<G extends GameTypes>(
  { game: { definition }, locale: { t } }: Context<G>,
  { won, winner }: Result,
  { isContest }: Category,
): string | undefined {
  if (isContest) return winner === undefined ? undefined : t('wonBy', { n: winner + 1 });
  if (won) return t('result.won');
  return definition.people > 1 ? t('result.lost') : undefined;
}
