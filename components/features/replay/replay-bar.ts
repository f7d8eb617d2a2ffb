import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Controller } from '../../model/controller.js';
import { leaveLink } from '../../platform/links.js';
import { button, ICONS } from '../../ui/buttons.js';
import { inputOf } from '../../ui/fields.js';
import { clockText } from '../../ui/figures.js';
import { renderCommentButtons, renderCommentPlaces } from './comments.js';
import type { Context } from './texts.js';

/** Without one, a tag's own replay is a picture. */
export function hasBar<G extends GameTypes>({ replay, page }: Controller<G>): boolean {
  return !!replay && (!page.isReplayOnly || page.settings.toolbar);
}

export function renderReplayBar<G extends GameTypes>(
  context: Context<G>,
  track: unknown,
  stepsPerSecond: number | undefined,
): TemplateResult | undefined {
  const { host, game, locale } = context;
  const { t } = locale;
  const { replay, page } = game;
  if (!replay || !hasBar(game)) return undefined;
  const { step, steps, playing, speed, seeking, timeline } = replay;
  const act = (run: () => void): void => {
    run();
    if (game.replay) game.proceed();
  };
  const tool = (
    label: Parameters<typeof t>[0],
    icon: string,
    run: () => void,
    disabled = false,
  ): TemplateResult => button({ label: t(label), icon, disabled, run: () => act(run) }, 'tool');
  const stepBack = (): void => {
    replay.stop();
    game.seek(step - 1);
  };
  const stepForward = (): void => {
    replay.stop();
    replay.stepForward();
  };
  const leave = (): void => {
    game.stopWatching();
    if (page.record) leaveLink(host, 'replay');
  };
  // Someone who has come by a link may never have played here.
  const hasGameBehind = !page.record || game.inProgress;
  const hold = (): void => {
    replay.isHeld = true;
    host.requestUpdate();
  };
  // An author's own replay keeps its steps, since `at` and `data-at` count in them.
  const hasClock = stepsPerSecond && (!page.isReplayOnly || !!track);
  const place = [step, steps]
    .map((count) => (hasClock ? clockText(count / stepsPerSecond) : count))
    .join(' / ');
  const progress = html`<progress
    aria-label=${t('loading')}
    max=${timeline.length}
    value=${timeline.position}
  ></progress>`;
  return html`
    <div class="replay" role="group" aria-label=${t('watch')}>
      ${seeking ? progress : nothing}
      <div class="scrub">
        ${track}
        <input
          type="range"
          aria-label=${locale.named(stepsPerSecond ? 'time' : 'position')}
          aria-valuetext=${hasClock ? place : nothing}
          max=${steps}
          .value=${`${step}`}
          @pointerdown=${hold}
          @input=${(event: Event) => game.seek(inputOf(event).valueAsNumber)}
        />
      </div>
      ${renderCommentPlaces(context, steps)} ${tool('stepBack', ICONS.back, stepBack, step === 0)}
      ${tool(playing ? 'pause' : 'playReplay', playing ? ICONS.pause : ICONS.play, () => replay.togglePlaying())}
      ${tool('stepForward', ICONS.forward, stepForward, step === steps)}
      <button aria-label="${t('speed')} ${speed}×" @click=${() => act(() => replay.nextSpeed())}>
        ${speed}×
      </button>
      ${renderCommentButtons(context, step)}
      <span>${place}</span>
      ${page.isReplayOnly ? nothing : tool(hasGameBehind ? 'endReplay' : 'close', ICONS.close, leave)}
    </div>
  `;
}
