/** One game in the list of them. */
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { entryName } from '../../model/modes.js';
import { modeNamed } from '../../model/setup.js';
import { button, type Action } from '../../ui/buttons.js';
import { dateText, scoreText } from '../../ui/figures.js';
import type { Category } from './categories.js';
import type { PastGame, Result } from './past-game.js';
import type { Context } from './texts.js';
import type { Thumbnail } from './thumbnails.js';
import { dayOf } from './ways-on.js';

export interface Row {
  readonly game: PastGame;
  readonly category: Category;
  readonly thumbnail: Thumbnail | undefined;
  /** Why it cannot be opened here, if it could elsewhere. */
  readonly remark: string | undefined;
  readonly actions: readonly Action[];
  /** It gets a line of its own, so that the second of two taps never lands on it. */
  readonly confirmation: Action | undefined;
}

export function renderRow<G extends GameTypes>(
  context: Context<G>,
  { game, category, thumbnail, remark, actions, confirmation }: Row,
): TemplateResult {
  const { locale } = context;
  const { t, named, language } = locale;
  const { time = 0, result, unfinished, isGraded, isPractice } = game;
  const [name, ...rules] = category.words;
  const { entry, mode } = category.setup ?? {};
  const day = dayOf(context, game);
  const score = category.isScored && (result ?? thumbnail);
  const details = [
    ...rules,
    day && dateText(day, language, 'day'),
    isPractice && t('practice'),
    isGraded && t('gradedGame'),
  ];
  const state = [
    result
      ? outcomeText(context, result, category)
      : t(isGraded && unfinished?.isClosed ? 'givenUp' : 'unfinished'),
    score && (locale.has('scoreText') ? scoreText(score, named) : `${score.score}`),
    result?.assisted && t('assisted'),
  ];
  return html`<li>
    <div class="thumbnail" aria-hidden="true"><div class="picture">${thumbnail?.picture}</div></div>
    <p>
      <span
        ><b
          >${entry === undefined ? name : entryName(modeNamed(context.game.definition, mode) ?? {}, entry, named)}</b
        >
        <small>${details.filter(Boolean).join(' · ')}</small></span
      >
      <span class="state">${state.filter(Boolean).join(' · ')}</span>
      ${remark && html`<small>${remark}</small>`}
    </p>
    <small class="when"
      >${new Date(time).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' })}</small
    >
    <div class="ways">${actions.map((action) => button(action, action.icon ? 'tool' : ''))}</div>
    ${confirmation && button(confirmation, 'confirmation')}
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
