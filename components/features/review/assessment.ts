/** What a review shows of how well a game was played: its ratings, its graph, and the rival's. */
import { html, type TemplateResult } from 'lit';
import { assessmentStyles } from '../../../styles/features/review/assessment.js';
import type { EndingCard } from '../../element/feature.js';
import type { Action } from '../../ui/buttons.js';
import type { Figure } from '../../ui/figures.js';
import type { Assessment, Line } from './lesson.js';

/** No screen shows more of a long game. */
const MOST_POINTS = 400;

export const assessment: Assessment = {
  styles: assessmentStyles,

  ending(card, lesson, t): EndingCard {
    const figures = (lesson ? (lesson.ratings ?? []) : [{ name: 'skill', value: '…' }])
      .filter(({ value }) => value !== null)
      .map(({ name, value }): Figure => [t(name), value]);
    return {
      ...card,
      figures: [...(card.figures ?? []), ...figures],
      remarks: [lesson?.remark?.(t) ?? '', ...card.remarks],
    };
  },

  summary({ ratings = [], hasRival }, player, t): Line[] {
    const whose = hasRival ? `${t('name.player', { number: player + 1 })} · ` : '';
    return ratings.map(({ name, value, band }, index) => ({
      title: `${index === 0 ? whose : ''}${t(name)} ${value ?? '–'}`,
      text: t(`${name}.${band}`),
    }));
  },

  graph: ({ graph }, step, t) =>
    graph && renderGraph(graph, t('review.graph', { count: graph[step] })),

  switchSides({ hasRival }, player, t, turnTo): Action | undefined {
    const rival = 1 - player;
    return hasRival
      ? { label: t('name.player', { number: rival + 1 }), run: () => turnTo(rival) }
      : undefined;
  },
};

function renderGraph(counts: readonly number[], caption: string): TemplateResult {
  const last = Math.min(counts.length - 1, MOST_POINTS) || 1;
  const points = Array.from(
    { length: last + 1 },
    (_, point) => counts[Math.round((point * (counts.length - 1)) / last)],
  );
  const most = Math.max(1, ...points);
  const outline = points.map((count, point) => `${point} ${most - count}`).join(' ');
  return html`<svg viewBox="0 0 ${last} ${most}" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 ${most} ${outline}V${most}z" />
    </svg>
    <small>${caption}</small>`;
}
