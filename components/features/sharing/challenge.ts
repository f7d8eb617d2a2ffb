/** A link that sets the game of someone's record, with their score to beat. */
import { attempt } from '../../../games/core/errors.js';
import { openRecord } from '../../../games/core/open-record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Tag } from '../../element/feature.js';
import type { Controller } from '../../model/controller.js';
import type { Definition } from '../../model/definition.js';
import type { Page } from '../../model/page.js';
import { compareScores, scoreOf } from '../../model/score.js';
import { isSameSetup, setupOfRecord, type Setup } from '../../model/setup.js';
import { renderBar } from '../../ui/bar.js';
import type { Context } from './texts.js';

interface ChallengePage extends Page {
  readonly beat?: number | undefined;
}

export function readChallenge<G extends GameTypes>(
  page: Page,
  { definition, link, errors }: Tag<G>,
): ChallengePage {
  const { challenge, beat = '' } = link;
  const setup =
    challenge &&
    !page.isStandIn &&
    attempt(errors, () => challengeSetup(definition, challenge, page));
  if (!setup) return page;
  return {
    ...page,
    setup,
    isStandIn: !isSameSetup(definition, setup, page.setup),
    mode: undefined,
    beat: /^\d{1,9}$/.test(beat) ? Number(beat) : undefined,
  };
}

export function renderChallengeBar<G extends GameTypes>({
  game,
  locale: { t },
}: Context<G>): unknown {
  const score = scoreToBeat(game);
  if (score === undefined) return undefined;
  return renderBar(t('challenge'), t('toBeat', { score }));
}

export function challengeVerdict<G extends GameTypes>({
  game,
  locale,
}: Context<G>): string | undefined {
  const { definition, session } = game;
  const beat = scoreToBeat(game);
  if (beat === undefined) return undefined;
  const { score, won } = scoreOf(definition, session);
  const counts = won || !definition.lowerIsBetter;
  const order = counts ? Math.sign(compareScores(definition, { score }, { score: beat })) : 1;
  return locale.t((['beaten', 'equalled', 'unbeaten'] as const)[order + 1], { score: beat });
}

function scoreToBeat<G extends GameTypes>(game: Controller<G>): number | undefined {
  const { beat }: ChallengePage = game.page;
  return beat !== undefined && game.localGame && game.isPageGame ? beat : undefined;
}

/** On a graded page a challenge changes no rule, nor a seed that the page has set. */
function challengeSetup<G extends GameTypes>(
  definition: Definition<G>,
  challenge: string,
  { setup: own, settings }: Page,
): Setup {
  const timeline = openRecord([definition.rules], challenge);
  const { seed } = timeline;
  if (!settings.hints) return { ...own, seed: own.seed ?? seed };
  return { ...setupOfRecord(definition, timeline, own.level), seed };
}
