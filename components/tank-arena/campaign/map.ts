import { html, nothing } from 'lit';
import { inCampaign, RUN } from '../../../games/tanks/run.js';
import { STAGES } from '../../../games/tanks/stages.js';
import type { TanksTypes } from '../../../games/tanks/types.js';
import type { FeatureContext } from '../../element/feature.js';
import {
  awardsOf,
  openEntries,
  renderStars,
  type Entries,
} from '../../features/collection/index.js';
import { setupOf } from '../../model/modes.js';
import { button, icon, ICONS } from '../../ui/buttons.js';
import { scoreText } from '../../ui/figures.js';
import { stagePicture } from '../picture/stage-picture.js';
import type { Translate } from '../texts.js';
import type { ArenaView } from '../view.js';
import { STAR_IDS } from './stars.js';
import { waitingRun } from './waiting-run.js';

export type CampaignContext = FeatureContext<TanksTypes, string, ArenaView>;

/** Each entry is a run that begins at that stage. */
export const stages: Entries<TanksTypes> = {
  mode: {
    name: 'campaign',
    options: { preset: 'run' },
    players: 'chosen',
    entries: RUN.map((_, index) => ({ preset: 'run', stage: index + 1 })),
    formerly: STAGES.map((_, index) => ({ preset: 'campaign', stage: index + 1, stages: 1 })),
  },
  ids: STAR_IDS,
};

export function stageName(stage: number, t: Translate): string {
  const { boss } = RUN[stage - 1];
  return t(boss ? `kind.${boss}` : (`stage.${inCampaign(stage)}` as 'stage.1'));
}

/** A stage begins a new run. One that waits is then in My games. */
export function openMap(context: CampaignContext, people: number): void {
  const { game, store, view, askNewGame, locale } = context;
  const { t } = locale;
  const awards = awardsOf(context, stages);
  const isLocked = (entry: number): boolean => entry >= view().reached && !awards[entry - 1];
  const waiting = waitingRun(store, people).value?.entry;
  const resume = (): void => game.switchTo(setupOf(stages.mode, people, waiting));
  openEntries(context, stages, {
    lead: html`<p class="run-note">
      ${waiting === undefined ? nothing : button({ label: t('continue'), icon: ICONS.play, run: resume }, 'primary')}
      <small>${t('runNote')}</small>
    </p>`,
    isLocked,
    pick: (entry) => askNewGame(setupOf(stages.mode, people, entry)),
    face: (entry, award) =>
      html`${stagePicture(RUN[entry])}
        <b>${entry + 1}. ${stageName(entry + 1, t)}</b>
        ${isLocked(entry) ? icon(ICONS.lock) : renderStars(award?.stars ?? 0, t)}
        <span>${award && scoreText(award, t)}</span>`,
  });
}
