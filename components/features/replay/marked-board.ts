/** An author's marks on a replay's board. */
import { html } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { describeMark, renderMarks } from '../../ui/marks/mark-art.js';
import type { LayoutOf } from './commentary.js';
import { commentaryOf, currentComments } from './comments.js';
import type { Context } from './texts.js';

export interface MarkedBoard<G extends GameTypes> {
  readonly layoutOf: LayoutOf<G>;
  /** For the board's view to lay over itself. */
  render(context: Context<G>): unknown;
}

/** The layout brings the drawing with it, so that a game whose replays take no marks carries none. */
export function markedBoard<G extends GameTypes>(layoutOf: LayoutOf<G>): MarkedBoard<G> {
  return { layoutOf, render: renderReplayMarks };
}

function renderReplayMarks<G extends GameTypes>(context: Context<G>): unknown {
  const { game, locale } = context;
  const { layout, marks = [] } = commentaryOf(game) ?? {};
  if (!layout) return undefined;
  const all = [...marks, ...currentComments(context).flatMap((comment) => comment.marks)];
  const words = all.map((mark) => describeMark(mark, layout, locale.t)).join('; ');
  return html`${renderMarks(all, layout)}<span class="unseen">${words}</span>`;
}
