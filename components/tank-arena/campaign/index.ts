/** The campaign as one run: its map, its stars, and the ways on after a loss. */
import type { TanksTypes } from '../../../games/tanks/types.js';
import { SECOND } from '../../../games/tanks/units.js';
import type { EndingCard } from '../../element/feature.js';
import { StarLog } from '../../element/progress/star-log.js';
import { collectionOf } from '../../features/collection/index.js';
import type { OfferedMode } from '../../features/modes/index.js';
import { setupOf } from '../../model/modes.js';
import type { News } from '../../model/news.js';
import { rulesOf } from '../../model/setup.js';
import { renderBar } from '../../ui/bar.js';
import type { ArenaView } from '../view.js';
import { openMap, stageName, stages } from './map.js';
import { beginRun, isModeRun, type CampaignContext } from './runs.js';
import { isUsual, placeInRun, STAR_IDS, starsOf } from './stars.js';

export const campaign = collectionOf<TanksTypes, ArenaView>(
  stages,
  (context, people) => openMap(context, setupOf(stages.mode, people)),
  (context) => {
    context.game.subscribe((news) => award(context, news));
    return {
      keeper: () => ({
        // Only a run from the first stage sets a best.
        counts: ({ setup, session }) =>
          setup.mode && session.options.stage > 1 ? false : undefined,
      }),
      ending: (card) => ending(context, card),
      render: { bar: () => renderStageBar(context) },
    };
  },
);

export const campaignMode: OfferedMode<TanksTypes, ArenaView> = {
  ...campaign.mode,
  // A page whose game is the whole campaign keeps the way to its map.
  suits(definition, page): boolean {
    const options = rulesOf(definition, page);
    return page.seed === undefined && isUsual(options) && options.stage === 1 && !options.stages;
  },
};

/** Here or online, each stage earns its stars as it is cleared. */
function award({ game, store }: CampaignContext, news: News<TanksTypes>): void {
  if (news.type !== 'change' || news.change.type !== 'move') return;
  if (!news.change.events.some(({ type }) => type === 'stage-cleared')) return;
  const { session, replay } = game;
  const { state } = session;
  const stars = !replay && session.people.length > 0 && starsOf(session);
  if (!stars) return;
  const score = state.score - state.start.score;
  const seconds = (state.tick - state.start.tick) / SECOND;
  new StarLog(store).add([{ entry: STAR_IDS[placeInRun(state) - 1], stars, score, seconds }]);
}

function renderStageBar(context: CampaignContext): unknown {
  const { game, locale } = context;
  const { t } = locale;
  if (!isModeRun(game) || game.screen === 'start') return undefined;
  const { stage, options } = game.session.state;
  const name = stageName(stage, t);
  return renderBar(
    t('entry', { n: stage }),
    options.stage > 1 ? `${name} · ${t('practice')}` : name,
    {
      label: t('allEntries'),
      run: () => openMap(context, game.setup),
    },
  );
}

/** A run that is lost after the first stage offers a new one from where it ended. */
function ending({ game, locale: { t } }: CampaignContext, card: EndingCard): EndingCard {
  const { stage } = game.session.state;
  if (!isModeRun(game) || stage === 1 || card.tone === 'won') return card;
  const run = (): void => beginRun(game, game.setup, stage);
  return {
    ...card,
    again: t('fromStage', { n: 1 }),
    next: { id: 'fromStage', label: t('fromStage', { n: stage }), run },
  };
}
