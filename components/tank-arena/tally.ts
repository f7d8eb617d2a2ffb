import { html, nothing, type TemplateResult } from 'lit';
import { KINDS, type EnemyKind } from '../../games/tanks/pieces.js';
import { isBonusPaid } from '../../games/tanks/scoring.js';
import type { Bonus } from '../../games/tanks/types.js';
import { renderStars } from '../features/collection/index.js';
import type { Translate } from '../platform/texts/texts.js';
import { starsOf } from './campaign/stars.js';
import type { Context, Key } from './texts.js';

/** What a cleared stage has earned, for as long as it should be seen. */
export function tallyScreen({ session, replay, t }: Context): TemplateResult | undefined {
  const { kills, bonus, score, start, plan, stage, rest, options } = session.state;
  const hasBonus = isBonusPaid(session.state);
  // The last one stays beside the ending. A replay has its outcome there instead.
  if (!rest && (!hasBonus || replay)) return undefined;
  // Between waves the player drives on, so this is only a line.
  if (rest && options.preset === 'waves')
    return html`<b class="over wave"
      >${t('wave')} ${stage + 1}<small>+${bonus.time + bonus.lives}</small></b
    >`;

  const row = (name: Key | 'score', points: number, count?: number): unknown =>
    points
      ? html`<tr>
          <th scope="row">${t(name)}</th>
          <td>${count && `× ${count}`}</td>
          <td>${points}</td>
        </tr>`
      : nothing;
  const sum = (points: number[]): number => points.reduce((all, some) => all + some);
  const kinds = Object.entries(kills) as [EnemyKind, number][];
  // With bonuses to list, the kills share one row.
  const rows = hasBonus
    ? [
        row('kills', score - start.score - sum(Object.values(bonus)), plan.count),
        Object.entries(bonus).map(([name, points]) => row(name as keyof Bonus, points)),
      ]
    : kinds.map(([kind, count]) => row(`kind.${kind}`, count * KINDS[kind].points, count));
  const stars = starsOf(session);
  return html`<div class="over dim late">
    <b
      >${rest ? t('stageCleared', { n: stage }) : nothing}
      ${stars ? renderStars(stars, t as Translate<string>) : nothing}</b
    >
    <table class="tally">
      ${rows} ${row('score', hasBonus ? score - start.score : score)}
    </table>
  </div>`;
}
