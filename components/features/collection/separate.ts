import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, Hooks } from '../../element/feature.js';
import { StarLog } from '../../element/progress/star-log.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { setupOf } from '../../model/modes.js';
import { renderBar } from '../../ui/bar.js';
import { awardsOf, type Entries } from './awards.js';
import { collectionOf, type CollectionFeature } from './base.js';
import { openEntries } from './dialog.js';
import { renderStars } from './stars.js';
import type { Context } from './texts.js';

export interface Separate<G extends GameTypes, View> {
  readonly mode: Entries<G>['mode'] & { entries: object };
  /** 1 to 3, for a game of that entry which has been won. */
  stars(game: { state: G['state']; assisted: boolean }, entry: number): number;
  /** For the line above the game. */
  note(view: View, entry: number): string;
}

/** Entries that are each a game of their own, and may be played in any order. */
export function collection<G extends GameTypes, View>(
  given: Separate<G, View>,
): CollectionFeature<G, View> {
  const { mode } = given;
  const entries: Entries<G> = { mode, ids: [...mode.entries.keys()] };

  function choose(context: Context<G>, people: number): void {
    const pick = (entry: number): void => context.game.switchTo(setupOf(mode, people, entry));
    openEntries(context, entries, { pick });
  }

  /** 0 unless it is an entry, and has been won. */
  function starsOf({ setup: { entry }, session: { state, notes, outcome } }: LocalGame<G>): number {
    if (entry === undefined || !outcome?.winners.length) return 0;
    return given.stars({ state, assisted: notes.assisted }, entry);
  }

  function keeper(context: Context<G>): Keeper<G> {
    return {
      // It opens at the first entry that is yet to win.
      openingOf({ entry, players }) {
        if (entry === undefined) return undefined;
        return setupOf(mode, players, Math.max(0, awardsOf(context, entries).indexOf(undefined)));
      },
      ended(game): void {
        const { entry = 0 } = game.setup;
        const stars = starsOf(game);
        if (stars) new StarLog(context.store).add([{ entry, stars, score: game.session.score(0) }]);
      },
    };
  }

  function renderEntryBar(context: Context<G, View>): unknown {
    const { game, view, locale } = context;
    const { t } = locale;
    const { entry, players } = game.setup;
    if (!game.localGame || entry === undefined || game.screen === 'start') return undefined;
    return renderBar(t('entry', { n: entry + 1 }), given.note(view(), entry), {
      label: t('allEntries'),
      run: () => choose(context, players),
    });
  }

  function ending({ game, locale: { t } }: Context<G>, card: EndingCard): EndingCard {
    const { entry, players } = game.setup;
    if (!game.localGame || entry === undefined) return card;
    const stars = starsOf(game.localGame);
    const run = (): void => game.switchTo(setupOf(mode, players, entry + 1));
    return {
      ...card,
      lead: stars > 0 ? [...card.lead, renderStars(stars, t)] : card.lead,
      next:
        card.tone === 'won' && entry + 1 < mode.entries.length
          ? { id: 'nextEntry', label: t('nextEntry'), run }
          : card.next,
    };
  }

  return collectionOf<G, View>(entries, choose, (context): Hooks<G> => ({
    keeper: () => keeper(context),
    ending: (card) => ending(context, card),
    render: { bar: () => renderEntryBar(context) },
  }));
}
