/** The campaign as one run: its map, its stars, and the ways on after a loss. */
import type { TanksTypes } from '../../../games/tanks/types.js';
import { SECOND } from '../../../games/tanks/units.js';
import type { EndingCard } from '../../element/feature.js';
import { StarLog } from '../../element/progress/star-log.js';
import { collectionOf } from '../../features/collection/index.js';
import type { OfferedMode } from '../../features/modes/index.js';
import type { Keeper } from '../../model/keeping.js';
import { setupOf } from '../../model/modes.js';
import type { News } from '../../model/news.js';
import { rulesOf } from '../../model/setup.js';
import { renderBar } from '../../ui/bar.js';
import type { ArenaView } from '../view.js';
import { openMap, stageName, stages, type CampaignContext } from './map.js';
import { isUsual, placeInRun, STAR_IDS, starsOf } from './stars.js';
import { waitingRun } from './waiting-run.js';

export const campaign = collectionOf<TanksTypes, ArenaView>(stages, openMap, (context) => {
  context.game.subscribe((news) => award(context, news));
  return {
    keeper: () => keeper(context),
    ending: (card) => ending(context, card),
    render: { bar: () => renderStageBar(context) },
  };
});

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

function keeper({ store }: CampaignContext): Keeper<TanksTypes> {
  return {
    openingOf({ entry, players }) {
      if (entry === undefined) return undefined;
      return setupOf(stages.mode, players, waitingRun(store, players).value?.entry);
    },
    // Only a run from the first stage sets a best.
    counts: ({ setup: { mode, options } }) =>
      mode && Number(options.stage) > 1 ? false : undefined,
    saved({ setup: { entry, players, options }, session }): void {
      if (entry === undefined || options.preset !== 'run' || !session.begun) return;
      const slot = waitingRun(store, players);
      if (session.outcome) slot.remove();
      else slot.save({ entry });
    },
  };
}

function renderStageBar(context: CampaignContext): unknown {
  const { game, locale } = context;
  const { t } = locale;
  const { entry, players } = game.setup;
  if (!game.localGame || entry === undefined || game.screen === 'start') return undefined;
  const stage = placeInRun(game.session.state);
  return renderBar(t('entry', { n: stage }), stageName(stage, t), {
    label: t('allEntries'),
    run: () => openMap(context, players),
  });
}

/** A run that has got further than it began offers a new one from there. */
function ending(
  { game, locale: { t }, askNewGame }: CampaignContext,
  card: EndingCard,
): EndingCard {
  const { setup, localGame, session } = game;
  const { stage, options } = session.state;
  const hasGoneOn = options.preset === 'run' && stage > options.stage;
  if (!localGame || !setup.mode || !hasGoneOn || card.tone === 'won') return card;
  const entry = setup.entry === undefined ? undefined : stage - 1;
  const run = (): void => askNewGame({ ...setup, options: { ...setup.options, stage }, entry });
  return {
    ...card,
    again: t('fromStage', { n: options.stage }),
    next: { id: 'fromStage', label: t('fromStage', { n: stage }), run },
  };
}
