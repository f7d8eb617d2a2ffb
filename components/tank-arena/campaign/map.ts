import { html, nothing } from 'lit';
import { inCampaign, RUN } from '../../../games/tanks/run.js';
import { STAGES } from '../../../games/tanks/stages.js';
import type { TanksTypes } from '../../../games/tanks/types.js';
import {
  awardsOf,
  openEntries,
  renderStars,
  type Entries,
} from '../../features/collection/index.js';
import type { Setup } from '../../model/setup.js';
import { button, icon, ICONS } from '../../ui/buttons.js';
import { scoreText } from '../../ui/figures.js';
import { stagePicture } from '../picture/stage-picture.js';
import type { Translate } from '../texts.js';
import { beginRun, type CampaignContext } from './runs.js';
import { STAR_IDS } from './stars.js';

export const stages: Entries<TanksTypes> = {
  mode: {
    name: 'campaign',
    options: { preset: 'run' },
    players: 'chosen',
    formerly: STAGES.map((_, index) => ({ preset: 'campaign', stage: index + 1, stages: 1 })),
  },
  ids: STAR_IDS,
};

export function stageName(stage: number, t: Translate): string {
  const { boss } = RUN[stage - 1];
  return t(boss ? `kind.${boss}` : (`stage.${inCampaign(stage)}` as 'stage.1'));
}

/** Continues the setup's run, or begins a new one at a stage that is open. */
export function openMap(context: CampaignContext, setup: Setup): void {
  const { game, view, locale } = context;
  const { t } = locale;
  const awards = awardsOf(context, stages);
  const isLocked = (entry: number): boolean => entry >= view().reached && !awards[entry - 1];
  const waits = game.isWaiting(setup);
  const resume = (): void => game.switchTo(setup);
  openEntries(context, stages, {
    body: (list) =>
      html`<p class="run-note">
          ${waits ? button({ label: t('continue'), icon: ICONS.play, run: resume }, 'primary') : nothing}
          <small>${t('runNote')}</small>
        </p>
        ${list()}`,
    next: waits ? -1 : 0,
    isLocked,
    pick: (entry) => beginRun(game, setup, entry + 1),
    face: (entry, award) =>
      html`${stagePicture(RUN[entry])}
        <b>${entry + 1}. ${stageName(entry + 1, t)}</b>
        ${isLocked(entry) ? icon(ICONS.lock) : renderStars(award?.stars ?? 0, t)}
        <span>${award && scoreText(award, t)}</span>`,
  });
}
