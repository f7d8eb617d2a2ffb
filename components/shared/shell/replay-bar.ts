import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { button, ICONS } from '../buttons.js';
import { inputOf } from '../fields.js';
import type { ReplaySession } from '../sessions/replay-session.js';
import type { Table } from '../table.js';

const SPEEDS = [1, 2, 4, 8, 0.5];

export function replayBar<G extends GameTypes>(
  table: Table<G, string>,
  replay: ReplaySession<G>,
): TemplateResult {
  const { t } = table.locale;
  const { step, steps, playing, speed, busy, timeline } = replay;
  const tool = (label: string, icon: string, run: () => void, disabled = false): TemplateResult =>
    button({ label: t(label), icon, disabled, run: () => act(run) }, 'tool');
  const act = (run: () => void): void => {
    run();
    table.pause(false);
  };
  const toggle = (): void => {
    if (step === steps) table.seek(0);
    replay.playing = !playing && steps > 0;
  };
  const stepBy = (move: () => void) => (): void => {
    replay.playing = false;
    move();
  };
  const nextSpeed = (): number =>
    (replay.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]);
  return html`
    <div class="replay" role="group" aria-label=${t('watch')}>
      ${
        busy
          ? html`<progress
              aria-label=${t('loading')}
              max=${timeline.length}
              value=${timeline.position}
            ></progress>`
          : ''
      }
      <input
        type="range"
        aria-label=${t('position')}
        max=${steps}
        .value=${`${step}`}
        @input=${(event: Event) => table.seek(inputOf(event).valueAsNumber)}
      />
      ${tool(
        'stepBack',
        ICONS.back,
        stepBy(() => table.seek(step - 1)),
        step === 0,
      )}
      ${tool(playing ? 'pause' : 'playReplay', playing ? ICONS.pause : ICONS.play, toggle)}
      ${tool(
        'stepForward',
        ICONS.forward,
        stepBy(() => replay.stepForward()),
        step === steps,
      )}
      <button aria-label="${t('speed')} ${speed}×" @click=${() => act(nextSpeed)}>${speed}×</button>
      <span>${step} / ${steps}</span>
      ${table.settings.replay ? '' : tool('endReplay', ICONS.close, () => table.watch(undefined))}
    </div>
  `;
}
