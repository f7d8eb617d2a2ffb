/** Passing a finished game on, as a record, a replay or a challenge, and taking up a challenge. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, Feature, NamedAction } from '../../element/feature.js';
import { datedGame } from '../../model/setup.js';
import { challengeVerdict, readChallenge, renderChallengeBar } from './challenge.js';
import { shareDialog } from './dialog.js';
import { catalog, type Context } from './texts.js';

export function sharing<G extends GameTypes>(): Feature<G> {
  return {
    name: 'sharing',
    catalog,
    read: readChallenge,
    join: (context: Context<G>) => ({
      afterGame: (actions, back) => withShare(context, actions, back),
      ending(card): EndingCard {
        const verdict = challengeVerdict(context);
        return verdict ? { ...card, praise: undefined, remarks: [verdict, ...card.remarks] } : card;
      },
      render: { bar: () => renderChallengeBar(context) },
    }),
  };
}

function withShare<G extends GameTypes>(
  context: Context<G>,
  actions: NamedAction[],
  back: () => void,
): NamedAction[] {
  const { game, dialogs, locale } = context;
  // A record of the day's game would spoil it for others.
  const isDated = !!game.localGame && !!datedGame(game.definition, game.setup);
  if (isDated || (game.page.isPrivate && game.grade !== null)) return actions;
  const run = (): void => dialogs.open(shareDialog(context, back));
  return [...actions, { id: 'share', label: locale.t('share'), run }];
}
