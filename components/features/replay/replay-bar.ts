import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { ReplaySession } from '../../model/sessions/replay-session.js';
import { button, ICONS } from '../../ui/buttons.js';
import { renderCommentButtons, renderCommentPlaces } from './comments.js';
import { inputOf } from '../../ui/fields.js';
import type { Parts } from '../../element/parts.js';

export function renderReplayBar<G extends GameTypes>(
  parts: Parts<G>,
  replay: ReplaySession<G>,
): TemplateResult {
  const { play, input, locale } = parts;
  const { t } = locale;
  const { step, steps, playing, speed, seeking, timeline } = replay;
  const act = (run: () => void): void => {
    run();
    if (play.replay) play.proceed();
  };
  const tool = (label: string, icon: string, run: () => void, disabled = false): TemplateResult =>
    button({ label: t(label), icon, disabled, run: () => act(run) }, 'tool');
  const stepBack = (): void => {
    replay.stop();
    play.seek(step - 1);
  };
  const stepForward = (): void => {
    replay.stop();
    replay.stepForward();
  };
  const leave = (): void => {
    play.stopWatching();
    input.dropLink();
  };
  const progress = html`<progress
    aria-label=${t('loading')}
    max=${timeline.length}
    value=${timeline.position}
  ></progress>`;
  return html`
    <div class="replay" role="group" aria-label=${t('watch')}>
      ${seeking ? progress : nothing}
      <input
        type="range"
        aria-label=${t('position')}
        max=${steps}
        .value=${`${step}`}
        @input=${(event: Event) => play.seek(inputOf(event).valueAsNumber)}
      />
      ${renderCommentPlaces(parts, steps)} ${tool('stepBack', ICONS.back, stepBack, step === 0)}
      ${tool(playing ? 'pause' : 'playReplay', playing ? ICONS.pause : ICONS.play, () => replay.togglePlaying())}
      ${tool('stepForward', ICONS.forward, stepForward, step === steps)}
      <button aria-label="${t('speed')} ${speed}×" @click=${() => act(() => replay.nextSpeed())}>
        ${speed}×
      </button>
      ${renderCommentButtons(parts, step)}
      <span>${step} / ${steps}</span>
      ${play.settings.replay ? nothing : tool('endReplay', ICONS.close, leave)}
    </div>
  `;
}
