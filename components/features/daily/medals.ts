/** Bronze, silver and gold: what the easy, normal and expert bots reach on about half of the days. */
import { html, type TemplateResult } from 'lit';
import type { Score } from '../../model/score.js';
import { scoreText } from '../../ui/figures.js';
import type { Translate } from './texts.js';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Medals {
  /** In the order of `MEDALS`. The benchmark `medals` shows how often each bot reaches them. */
  readonly marks: readonly [number, number, number];
}

/** Marks that fall from bronze to gold are limits, and only a win stays within one. */
function areLimits({ marks }: Medals): boolean {
  return marks[0] > marks[2];
}

export function medalFor(
  medals: Medals,
  { score, won }: Score & { won: boolean },
): Medal | undefined {
  const reaches = (mark: number): boolean =>
    areLimits(medals) ? won && score <= mark : score >= mark;
  return MEDALS[medals.marks.findLastIndex(reaches)];
}

/** During a game: the next medal up, or where the marks are limits the best that is still open. */
export function medalAhead(medals: Medals, { score }: Score): Medal | undefined {
  const isAhead = (mark: number): boolean => score < mark;
  const { marks } = medals;
  return MEDALS[areLimits(medals) ? marks.findLastIndex(isAhead) : marks.findIndex(isAhead)];
}

export function medalAbove(medal: Medal | undefined): Medal | undefined {
  return MEDALS[medal ? MEDALS.indexOf(medal) + 1 : 0];
}

/** As in "Silver at 156 points". */
export function markText(medals: Medals, medal: Medal, t: Translate): string {
  const mark = medals.marks[MEDALS.indexOf(medal)];
  return t(areLimits(medals) ? 'medal.within' : 'medal.at', {
    medal: t(`medal.${medal}`),
    mark: scoreText({ score: mark }, t),
  });
}

/** As in "Silver · 160 points". */
export function resultText(medals: Medals, result: Score & { won: boolean }, t: Translate): string {
  const medal = medalFor(medals, result);
  return `${medal ? `${t(`medal.${medal}`)} ·` : '✓'} ${scoreText(result, t)}`;
}

const COLORS = { bronze: '#c07a3e', silver: '#a3adbb', gold: '#f2b100' };

export function drawMedal(medal: Medal): TemplateResult {
  return html`<svg viewBox="0 0 24 32" aria-hidden="true">
    <path fill="#2f62e0" d="M3 0h7l2 5 2-5h7l-6 13H9z" />
    <circle fill=${COLORS[medal]} stroke="#0004" cx="12" cy="21" r="10" />
    <path fill="#fffc" d="m12 15 1.8 4 4.2.4-3.2 2.9 1 4.2-3.8-2.2-3.8 2.2 1-4.2L6 19.4l4.2-.4z" />
  </svg>`;
}
