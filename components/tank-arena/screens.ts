/** What is written over the field. */
import { html, nothing, type TemplateResult } from 'lit';
import { KINDS, type EnemyKind } from '../../games/tanks/pieces.js';
import { button, ICONS } from '../ui/buttons.js';
import { legend } from './help.js';
import type { Memory } from './memory.js';
import { stagePicture } from './picture/stage-picture.js';
import type { Context, Key } from './texts.js';

export function titleScreen(context: Context, memory: Memory): TemplateResult {
  const { session, startMenu, settings, t } = context;
  const { preset, map } = session.options;
  const goal = `${t(`preset.${preset}`)} · ${t(`goal.${preset}`)}`;
  return html`<div class="over title ${map ? 'with-map' : ''}">
    <div>
      <b class="logo">${t('title')}</b>
      <p>${settings.mode && !map ? t('pitch') : goal}</p>
    </div>
    ${map && stagePicture(map)}
    <div>
      ${startMenu.render(t('start'))}${stageOffer(context, memory)}${legend(context, memory)}
    </div>
  </div>`;
}

/** Also the screen of a mode that the page has opened, and that waits for the player. */
export function pauseScreen(context: Context, memory: Memory, resume: () => void): TemplateResult {
  const { session, mode, t } = context;
  const name = (mode ? `mode.${mode}` : `preset.${session.options.preset}`) as Key;
  const isFresh = !session.begun && !context.replay;
  return html`<div class="over dim">
    <b class="logo">${t(isFresh ? name : 'paused')}</b>
    ${button({ label: t(isFresh ? 'start' : 'continue'), icon: ICONS.play, run: resume }, 'primary')}
    ${legend(context, memory)}
  </div>`;
}

export function keyReminder(context: Context, memory: Memory): TemplateResult {
  return html`<div class="over reminder">${legend(context, memory)}</div>`;
}

/** A pause under the teaching overlay, which leaves the field in sight. */
export function stepBar(context: Context, step: () => void, resume: () => void): TemplateResult {
  const { t } = context;
  return html`<div class="steps">
    ${context.session.state.tick}
    ${button({ label: t('stepForward'), icon: ICONS.forward, run: step }, 'tool')}
    ${button({ label: t('continue'), icon: ICONS.play, run: resume }, 'tool')}
  </div>`;
}

export function tallyScreen(context: Context): TemplateResult {
  const heading = context.t('stageCleared', { n: context.session.state.stage });
  return html`<div class="over dim"><b>${heading}</b>${tally(context)}</div>`;
}

/** The enemies destroyed in this stage, and the score so far. */
function tally({ session, t }: Context): TemplateResult {
  const { kills, score } = session.state;
  const row = (name: string, count: string, points: number): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${count}</td>
      <td>${points}</td>
    </tr>`;
  const kinds = (Object.keys(kills) as EnemyKind[]).filter((kind) => kills[kind]);
  return html`<table class="tally">
    ${kinds.map((kind) => row(t(`kind.${kind}`), `× ${kills[kind]}`, kills[kind] * KINDS[kind].points))}
    ${row(t('score'), '', score)}
  </table>`;
}

/** Offers the furthest stage reached or, to whoever already starts there, the first. */
function stageOffer(context: Context, memory: Memory): unknown {
  const { session, mode, helpAllowed, newGame, t } = context;
  const { preset, map, stage: first } = session.options;
  const reached = memory.stage.value;
  const stage = first === reached ? 1 : reached;
  const offered =
    preset === 'campaign' && !map && !mode && helpAllowed && session.people.length > 0;
  if (!offered || reached === 1) return nothing;
  return button({ label: t('fromStage', { n: stage }), run: () => newGame({ stage }) });
}
