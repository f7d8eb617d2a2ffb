import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { button, ICONS } from '../ui/buttons.js';
import type { ViewContext } from './view.js';

/** The start and pause screens, for a view that draws none of its own. They need `coverStyles`. */
export function renderCover<G extends GameTypes>(
  { screen, startMenu, proceed, t }: ViewContext<G>,
  poster?: () => unknown,
): TemplateResult | undefined {
  const atStart = screen === 'start';
  if (!atStart && screen !== 'paused') return undefined;
  const resume = { label: t('continue'), icon: ICONS.play, run: proceed };
  return html`<div class="cover ${atStart ? 'start' : ''}">
    ${atStart ? poster?.() : nothing}
    <b>${t(atStart ? 'title' : 'paused')}</b>
    ${atStart ? startMenu.render(t('play')) : button(resume, 'primary')}
  </div>`;
}
