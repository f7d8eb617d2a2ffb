/** What is written over the field. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Grid } from '../../games/core/grid.js';
import { KINDS } from '../../games/tanks/pieces.js';
import { hasBase, hasStages } from '../../games/tanks/plan.js';
import { button, ICONS } from '../ui/buttons.js';
import { goalOf, legend } from './help.js';
import { reachedIn, type Memory } from './memory.js';
import { stagePicture } from './picture/stage-picture.js';
import type { Context, Key } from './texts.js';

/** A page's own maze, which the title shows in place of the poster. A day's stays unseen. */
export function ownMap({ session: { options, state }, mode }: Context): Readonly<Grid> | null {
  return options.map && !mode ? state.map : null;
}

export function titleScreen(context: Context, memory: Memory): TemplateResult {
  const { session, startMenu, settings, t } = context;
  const { preset } = session.options;
  const map = ownMap(context);
  const goal = `${t(`preset.${preset}`)} · ${goalOf(context)}`;
  return html`<div class="over title ${map ? 'with-map' : ''}">
    <div>
      <b class="logo">${t('title')}</b>
      <p>${settings.mode && !map ? t('pitch') : goal}</p>
    </div>
    ${map && stagePicture({ map })}
    <div>
      ${startMenu.render(t('start'))}${stageOffer(context, memory)}${legend(context, memory, startMenu.people())}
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
  return html`<div class="over reminder keys">${legend(context, memory)}</div>`;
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

export function bossBar({ session, t }: Context): unknown {
  const { plan, tanks } = session.state;
  const boss = plan.boss && tanks.sprites.find(({ kind }) => kind === plan.boss);
  if (!boss) return nothing;
  return html`<progress
    class="boss"
    aria-label=${t(`kind.${boss.kind}` as Key)}
    max=${KINDS[boss.kind].armor}
    value=${boss.armor}
  ></progress>`;
}

/** Offers the furthest stage reached or, to whoever already starts there, the first. */
function stageOffer(context: Context, memory: Memory): unknown {
  const { session, mode, helpAllowed, newGame, t } = context;
  const { options } = session;
  const reached = reachedIn(options.preset, memory);
  const stage = options.stage === reached ? 1 : reached;
  const offered =
    hasBase(options) && hasStages(options) && !mode && helpAllowed && session.people.length > 0;
  if (!offered || reached === 1) return nothing;
  return button({ label: t('fromStage', { n: stage }), run: () => newGame({ stage }) });
}
