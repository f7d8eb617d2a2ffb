/** An author's comments and marks, as the replay of the tag's own record goes by. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { button } from '../../ui/buttons.js';
import {
  commentChildren,
  type Comment,
  type Commentary,
  type CommentedPage,
} from './commentary.js';
import type { Context } from './texts.js';

const ICONS = {
  previous: 'M20 5H4v11h4v4l5-4h7zm-6.5 3-3 2.5 3 2.5',
  next: 'M4 5h16v11h-4v4l-5-4H4zm6.5 3 3 2.5-3 2.5',
};

/** Puts the comments of this step into their slot, and the others into one that is only printed. */
export function renderComments<G extends GameTypes>(context: Context<G>): unknown {
  const current = currentComments(context).map(({ element }) => element);
  const elsewhere = context.game.page.isReplayOnly ? 'other-step' : undefined;
  for (const child of commentChildren(context.host)) {
    const slot = current.includes(child) ? 'comment' : (elsewhere ?? child.slot);
    if (child.slot !== slot) child.slot = slot;
  }
  return commentsOf(context).length > 0
    ? html`<div class="comments" aria-live="polite">
        <slot name="comment"></slot><slot name="other-step"></slot>
      </div>`
    : undefined;
}

/** Dots along the scrub bar. */
export function renderCommentPlaces<G extends GameTypes>(
  context: Context<G>,
  steps: number,
): TemplateResult {
  const dot = ({ step }: Comment): TemplateResult =>
    html`<i .style=${`left:${(100 * step) / (steps || 1)}%`}></i>`;
  return html`<div class="comment-places">${commentsOf(context).map(dot)}</div>`;
}

export function renderCommentButtons<G extends GameTypes>(
  context: Context<G>,
  now: number,
): unknown {
  const { game, locale } = context;
  const steps = commentsOf(context)
    .map(({ step }) => step)
    .sort((a, b) => a - b);
  const goTo = (which: 'previous' | 'next', step: number | undefined): TemplateResult => {
    const run = (): void => {
      game.replay?.stop();
      game.seek(step ?? now);
    };
    return button(
      { label: locale.t(`${which}Comment`), icon: ICONS[which], disabled: step === undefined, run },
      'tool',
    );
  };
  if (steps.length === 0) return nothing;
  return [
    goTo(
      'previous',
      steps.findLast((step) => step < now),
    ),
    goTo(
      'next',
      steps.find((step) => step > now),
    ),
  ];
}

function commentsOf<G extends GameTypes>({ game }: Context<G>): readonly Comment[] {
  return commentaryOf(game)?.comments ?? [];
}

export function currentComments<G extends GameTypes>(context: Context<G>): Comment[] {
  return commentsOf(context).filter(({ step }) => step === context.game.replay?.step);
}

export function commentaryOf({ page }: { page: CommentedPage }): Commentary | undefined {
  return page.commentary;
}
