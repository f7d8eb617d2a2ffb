/** A replay's comment and marks, for the step at which the preview stands. */
import { html, nothing } from 'lit';
import { attempt } from '../../../../games/core/errors.js';
import { layoutOn } from '../../../features/replay/index.js';
import type { PageError } from '../../../platform/index.js';
import { itemsOf, readMark, type Layout } from '../../../ui/index.js';
import { toggleMark, type Drawn } from '../../painter/index.js';
import { commentedSteps, type Embed } from '../../site-page/index.js';
import type { Context } from '../context.js';
import { renderField } from '../fields.js';
import { read } from '../reading.js';
import { recordIn } from './record.js';

/** `stop` holds the replay still, or a sentence would be spread over the steps that go by. */
export function renderComments(context: Context, stop: () => void): unknown {
  const { step } = context;
  if (step === undefined) return nothing;
  const marks = html`${renderField(context, `marks-${step}`)}
    <small>${context.t('howToMark')}</small>`;
  return html`<div class="comment" @focusin=${stop}>
    ${renderField(context, `comment-${step}`)} ${layoutOf(context.embed) ? marks : nothing}
  </div>`;
}

export function markStep({ embed, step, shown, set }: Context, drawn: Drawn): void {
  const layout = layoutOf(embed);
  const name = `marks-${step}`;
  if (layout && step !== undefined) set({ [name]: toggleMark(shown[name] ?? '', drawn, layout) });
}

/** Where a replay opens unless its author says: at the first shot, since placing fleets shows nothing. */
export function openingOf({ values }: Embed): string {
  const { options = {}, steps = 0 } = recordIn(values.replay) ?? {};
  const placings = 'solo' in options ? (options.solo ? 1 : 2) : 0;
  return `${Math.min(placings, steps, ...commentedSteps(values)) || ''}`;
}

/** Each begins with its field's name, as an element's errors do. */
export function replayErrors(embed: Embed): PageError[] {
  const { values } = embed;
  const errors: PageError[] = [];
  const layout = layoutOf(embed);
  const steps = recordIn(values.replay)?.steps ?? Infinity;
  if (Number(values.at) > steps)
    errors.push({ code: 'bad-option', message: `at is past the last move, ${steps}.` });
  for (const name of commentedSteps(values).map((step) => `marks-${step}`)) {
    attempt(errors, () =>
      itemsOf(name, values[name] ?? '').map((item) => layout && readMark(item, layout)),
    );
  }
  return errors;
}

/** Of the board that takes a replay's marks, if its game has one. */
export function layoutOf({ tag, values: { replay, lang = '' } }: Embed): Layout | undefined {
  return replay ? layoutOn(read({ tag, values: { replay, lang, marks: 'A1' } }).page) : undefined;
}
