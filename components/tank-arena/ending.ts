import type { Outcome } from '../../games/core/rules.js';
import { hasStages } from '../../games/tanks/plan.js';
import { SECOND } from '../../games/tanks/units.js';
import type { Ending } from '../element/view.js';
import { clockText, type Figure } from '../ui/figures.js';
import { describeOutcome, stageWord } from './status.js';
import type { Context } from './texts.js';

export function endingOf(context: Context, outcome: Outcome): Ending {
  const { session, isNewBest, bestScore, exit, t } = context;
  const { state } = session;
  const { options, stage, entered, tanks, tick, score, seats } = state;
  const { winners, reason } = outcome;
  const isDuel = options.preset === 'duel';
  const won = winners.some((player) => session.people.length !== 1 || session.people[0] === player);
  const destroyed = entered - tanks.sprites.filter(({ player }) => player === null).length;
  const reach: Figure =
    options.scoring === 'arcade' && hasStages(options)
      ? [t(stageWord(state)), stage]
      : [t('kills'), destroyed];
  const best = isDuel || isNewBest ? undefined : bestScore();
  const time: Figure = [t('time'), clockText(tick / SECOND)];
  const isFlawless =
    won &&
    stage === options.stage &&
    options.lives > 1 &&
    winners.every((player) => seats[player].lives >= options.lives);
  return {
    title: describeOutcome(context, outcome),
    tone: won ? 'won' : reason === 'draw' || reason === 'time' ? 'over' : 'lost',
    figures: isDuel
      ? [[t('lives'), seats.map(({ lives }) => lives).join(' : ')], time]
      : [[t('score'), score], reach, time],
    praise: [isNewBest && t('newBest'), isFlawless && t('flawless')].filter(Boolean).join(' '),
    remark: best ? `${t('bestScore')}: ${best}` : undefined,
    again: isDuel ? t('rematch') : undefined,
    escape: exit,
  };
}
