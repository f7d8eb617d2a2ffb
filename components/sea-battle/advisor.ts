import type { Cell } from '../../games/core/grid.js';
import { heat } from '../../games/sea-battle/bots/heat.js';
import type { SeaBattleMove, SeaBattleView } from '../../games/sea-battle/types.js';
import type { Action } from '../shared/controllers/dialogs.js';
import type { SeaTable } from './messages.js';

const HEAT_ICON = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0q0-3 2-5 1 2 2.5 2Q10 6 12 3';

/** The expert's help: hints and the heat map. A person who gets either has been assisted. */
export class Advisor {
  /** The shot last advised, until the next move. */
  cell: Cell | undefined;
  readonly #table: SeaTable;
  #chances: number[][] | undefined;

  constructor(table: SeaTable) {
    this.#table = table;
  }

  /** Where nobody plays, as in a replay, the map gives nobody an advantage. */
  get #offersHeat(): boolean {
    const { helping, settings, session } = this.#table;
    return helping || (settings.hints && session.people.length === 0);
  }

  /** The toggle is the element's `heat` property, so that the page and the person agree on it. */
  get heatToggle(): Action[] {
    const { settings, input, locale } = this.#table;
    const pressed = !!settings.heat;
    const run = (): void => input.set('heat', !pressed);
    return this.#offersHeat
      ? [{ label: locale.t('heat'), icon: HEAT_ICON, pressed, run, bar: 'wide' }]
      : [];
  }

  /** The position, or the person looking at it, has changed. */
  forget(): void {
    this.cell = this.#chances = undefined;
  }

  hint(view: SeaBattleView): SeaBattleMove {
    const { definition, session } = this.#table;
    this.#noteHelp();
    // The computer places by the game's seed, and a hint must not give its fleet away.
    const seed = view.phase === 'placing' ? `${Math.random()}` : session.seed;
    const move = definition.bots.create('expert', seed)(view);
    if ('x' in move) this.cell = { ...move };
    return move;
  }

  /** Whether the map is on show. */
  showsHeat({ phase }: SeaBattleView): boolean {
    const shown = phase === 'shooting' && !!this.#table.settings.heat && this.#offersHeat;
    if (shown) this.#noteHelp();
    return shown;
  }

  chances(view: SeaBattleView): number[][] {
    return (this.#chances ??= heat(view));
  }

  #noteHelp(): void {
    const { session, dealer } = this.#table;
    if (session.notes.assisted || session.people.length === 0) return;
    session.notes.assisted = true;
    dealer.save();
  }
}
