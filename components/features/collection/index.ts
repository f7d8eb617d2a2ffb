/** Numbered games that earn stars, such as puzzles or the stages of a campaign. */
import type { GameTypes } from '../../../games/core/rules.js';
import { collectionStyles } from '../../../styles/features/collection.js';
import type { EndingCard, Feature, Hooks } from '../../element/feature.js';
import type { Award } from '../../element/progress/star-log.js';
import { setupOf } from '../../model/modes.js';
import { renderBar } from '../../ui/bar.js';
import type { Summary } from '../../ui/figures.js';
import { Awards, type Entries } from './awards.js';
import { openEntries, type EntryLook } from './dialog.js';
import { MOST_STARS, renderStars } from './stars.js';
import { catalog, type Context } from './texts.js';

export type { EntryLook } from './dialog.js';

export interface Collection<G extends GameTypes, View> extends Entries<G> {
  readonly mode: Entries<G>['mode'] & { inMarkup?: boolean };
  look(view: View, entry: number): EntryLook;
}

export interface CollectionFeature<G extends GameTypes, View> extends Feature<G, View> {
  /** For the game's list of modes. */
  readonly mode: Collection<G, View>['mode'] & {
    standing(context: Context<G>): string | undefined;
    choose(context: Context<G, View>, people: number): void;
  };
  /** For the statistics. */
  summary(context: Context<G>): Summary;
}

export function collection<G extends GameTypes, View>(
  given: Collection<G, View>,
): CollectionFeature<G, View> {
  const { mode, look } = given;
  const awardsIn = ({ store, game }: Context<G>): Awards<G> =>
    new Awards(store, game.definition, given);
  const choose = (context: Context<G, View>, people: number): void =>
    openEntries(
      context,
      mode,
      awardsIn(context).all,
      (entry) => look(context.view(), entry),
      people,
    );
  const won = (context: Context<G>): Award[] => awardsIn(context).all.filter((award) => !!award);
  const all = mode.entries.length;

  function renderEntryBar(context: Context<G, View>): unknown {
    const { game, view, locale } = context;
    const { t } = locale;
    const { entry, players } = game.setup;
    if (!game.localGame || entry === undefined || game.screen === 'start') return undefined;
    const { name, note } = look(view(), entry);
    return renderBar(t('entry', { n: entry + 1 }), name ?? note, {
      label: t('allEntries'),
      run: () => choose(context, players),
    });
  }

  function ending(context: Context<G>, card: EndingCard): EndingCard {
    const { game, locale } = context;
    const { t } = locale;
    const { entry, players } = game.setup;
    if (!game.localGame || entry === undefined) return card;
    const stars = awardsIn(context).starsOf(game.localGame);
    const run = (): void => game.switchTo(setupOf(mode, players, entry + 1));
    return {
      ...card,
      lead: stars > 0 ? [...card.lead, renderStars(stars, t)] : card.lead,
      next:
        card.tone === 'won' && entry + 1 < all
          ? { id: 'nextEntry', label: t('nextEntry'), run }
          : card.next,
    };
  }

  return {
    name: 'collection',
    catalog,
    styles: collectionStyles,
    mode: {
      ...mode,
      choose,
      standing(context): string | undefined {
        const count = won(context).length;
        return count > 0 ? context.locale.t('wonOf', { count, all }) : undefined;
      },
    },
    summary(context): Summary {
      const { t } = context.locale;
      const awards = won(context);
      const stars = awards.reduce((sum, award) => sum + award.stars, 0);
      return {
        figures: [
          [t('winCount'), `${awards.length} / ${all}`],
          [t('starCount'), `${stars} / ${MOST_STARS * all}`],
        ],
      };
    },
    join(context): Hooks<G> {
      const { game } = context;
      const awards = awardsIn(context);
      game.subscribe((news) => {
        if (news.type === 'change' && news.change.type === 'move' && game.isOnline)
          awards.movedOnline(game.session, news.change.events);
      });
      return {
        keeper: () => awards,
        ending: (card) => ending(context, card),
        render: { bar: () => renderEntryBar(context) },
      };
    },
  };
}
