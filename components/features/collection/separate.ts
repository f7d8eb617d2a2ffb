import { html } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { groupStyles } from '../../../styles/features/collection/groups.js';
import type { EndingCard, Hooks } from '../../element/feature.js';
import { StarLog } from '../../element/progress/star-log.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { entryName, placeInGroup, setupOf } from '../../model/modes.js';
import { renderBar } from '../../ui/bar.js';
import { awardsOf, type Entries } from './awards.js';
import { collectionOf, type CollectionFeature } from './base.js';
import { openEntries } from './dialog.js';
import { entriesByGroup, renderGroups } from './groups.js';
import { renderStars } from './stars.js';
import type { Context } from './texts.js';

interface Separate<G extends GameTypes, View> {
  readonly mode: Entries<G>['mode'] & { entries: object; groups: object };
  /** 1 to 3, for a game of that entry which has been won. */
  stars(game: { state: G['state']; assisted: boolean }, entry: number): number;
  picture(entry: number): unknown;
  /** For the line above the game. */
  note(view: View, entry: number): string;
}

/** Entries that are each a game of their own, and may be played in any order. */
export function collection<G extends GameTypes, View>(
  given: Separate<G, View>,
): CollectionFeature<G, View> {
  const { mode } = given;
  const entries: Entries<G> = { mode, ids: [...mode.entries.keys()] };
  const inOrder = [...entriesByGroup(mode.groups).values()].flat();

  function choose(context: Context<G>, people: number): void {
    const { game, locale } = context;
    const awards = awardsOf(context, entries);
    const next = game.setup.entry ?? awards.indexOf(undefined);
    openEntries(context, entries, {
      next,
      pick: (entry) => game.switchTo(setupOf(mode, people, entry)),
      body: (list) => renderGroups(mode.groups, awards, next, list, locale.named),
      face: (entry, award) =>
        html`<i class="preview" aria-hidden="true">${given.picture(entry)}</i>
          <b>${placeInGroup(mode.groups, entry) + 1}</b>
          ${renderStars(award?.stars ?? 0, locale.t)}`,
    });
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
    return renderBar(entryName(mode, entry, locale.named), given.note(view(), entry), {
      label: t('allEntries'),
      run: () => choose(context, players),
    });
  }

  function ending({ game, locale: { t } }: Context<G>, card: EndingCard): EndingCard {
    const { entry, players } = game.setup;
    if (!game.localGame || entry === undefined) return card;
    const stars = starsOf(game.localGame);
    const following = inOrder.at(inOrder.indexOf(entry) + 1);
    const run = (): void => game.switchTo(setupOf(mode, players, following));
    return {
      ...card,
      lead: stars > 0 ? [...card.lead, renderStars(stars, t)] : card.lead,
      next:
        card.tone === 'won' && following !== undefined
          ? { id: 'nextEntry', label: t('nextEntry'), run }
          : card.next,
    };
  }

  const feature = collectionOf<G, View>(entries, choose, (context): Hooks<G> => ({
    keeper: () => keeper(context),
    ending: (card) => ending(context, card),
    render: { bar: () => renderEntryBar(context) },
  }));
  return { ...feature, styles: [feature.styles ?? [], groupStyles] };
}
