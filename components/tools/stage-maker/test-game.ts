/** The real game, set to a maze that is being built. */
import { html } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import { OWN_PAGE, Store } from '../../platform/index.js';
import type { TankArena } from '../../tank-arena/index.js';
import { icon } from '../../ui/index.js';
import {
  addHooks,
  createGame,
  followSoundChoice,
  preferencesAction,
  siteCatalog,
  STAGE_MAKER,
} from '../site-page/index.js';
import { STAGE_RULES } from './stage.js';
import type { Translate } from './texts.js';
import { keepWin } from './wins.js';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
/** Without hints there is no Inspect, and the rules are locked. Without storage no saved game is touched. */
const ATTRIBUTES = { hints: 'off', storage: 'off', [OWN_PAGE]: '' };

interface WaysOut {
  edit(): void;
  share(): void;
}

export function createTestGame(map: Grid, t: Translate, { edit, share }: WaysOut): TankArena {
  const element = createGame(STAGE_MAKER.game, Object.entries(ATTRIBUTES)) as TankArena;
  let isWon = false;
  addHooks(element, ({ game, store, locale }) => {
    copyPreferences(store);
    element.addEventListener('game-end', ({ detail: { outcome, record, assisted } }) => {
      isWon = game.isPageGame && outcome.winners.length > 0 && !assisted;
      if (isWon) keepWin(map, record, outcome.score);
    });
    return {
      // The game's own Share would give a link after a loss too.
      afterGame: (actions) => actions.filter(({ id }) => id !== 'share'),
      ending: (card) => ({
        ...card,
        again: t('tryAgain'),
        next: isWon ? { id: 'share', label: t('share'), run: share } : undefined,
      }),
      menu: () => [preferencesAction(locale.withCatalog(siteCatalog))],
      render: {
        bar: () => html`<button part="edit" @click=${edit}>${icon(PENCIL)}${t('edit')}</button>`,
      },
    };
  });
  element.addEventListener('game-exit', edit);
  followSoundChoice(element);
  return Object.assign(element, STAGE_RULES, { map });
}

/** A store that is off reads nothing, and the player needs their own keys and their slow speed. */
function copyPreferences(store: Store): void {
  const kept = Object.assign(new Store(store.tag), { enabled: true });
  const [from, to] = [kept, store].map((each) => each.open('preferences', (data) => data));
  if (from.value) to.save(from.value);
}
