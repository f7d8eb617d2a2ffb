/** Gives a controller its storage: the page's saved games, and the features that follow them. */
import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from '../model/definition.js';
import type { GameStorage, Keeping } from '../model/keeping.js';
import { Store } from '../platform/storage/store.js';
import type { Hooks } from './feature.js';
import { SavedGames } from './saved-games.js';

/** `place` tells the element from any other of its page. */
export function storageFor<G extends GameTypes>(
  definition: Definition<G>,
  store: Store,
  place: () => string,
  hooks: readonly Hooks<G>[],
): GameStorage<G> {
  return {
    follow({ settings, isReplayOnly }): void {
      store.enabled = settings.storage && !isReplayOnly;
    },
    open(page): Keeping<G> {
      const { demo } = page.settings;
      // A demo must not touch a person's games or progress, so it gets a store that is off.
      const shelf = new SavedGames(demo ? new Store('demo') : store, definition, place(), page);
      const keepers = hooks.flatMap((feature) => feature.keeper?.(page, shelf) ?? []);
      return { shelf, keepers: demo ? [] : keepers };
    },
  };
}
