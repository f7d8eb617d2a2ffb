import type { Cell } from '../../games/core/grid.js';
import { heat } from '../../games/sea-battle/bots/heat.js';
import { bots } from '../../games/sea-battle/bots/index.js';
import type { SeaBattleMove, SeaBattleView } from '../../games/sea-battle/types.js';
import type { Action } from '../ui/buttons.js';
import type { Context } from './texts.js';

const HEAT_ICON = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0q0-3 2-5 1 2 2.5 2Q10 6 12 3';

/** The expert's help: hints and the heat map. A person who gets either has been assisted. */
export class Advisor {
  /** The shot last advised, until the next move. */
  cell: Cell | undefined;
  readonly #context: Context;
  #chances: number[][] | undefined;
  /** Whether the map is on by the player's wish, and not the page's. */
  #asked = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Where nobody plays, as in a replay, the map gives nobody an advantage. */
  get #offersHeat(): boolean {
    const { helpAllowed, settings, session } = this.#context;
    return helpAllowed || (settings.hints && session.people.length === 0);
  }

  /** The toggle is the element's `heat` property, so that the page and the person agree on it. */
  get heatToggle(): Action[] {
    const { settings, setProperty, t } = this.#context;
    const pressed = !!settings.heat;
    const run = (): void => setProperty('heat', (this.#asked = !pressed));
    return this.#offersHeat ? [{ label: t('heat'), icon: HEAT_ICON, pressed, run }] : [];
  }

  /** A map that the player turned on was for one game. It must not mark the next as assisted. */
  endHeat(): void {
    if (this.#asked) this.#context.setProperty('heat', (this.#asked = false));
  }

  /** The position, or the person looking at it, has changed. */
  forget(): void {
    this.cell = this.#chances = undefined;
  }

  hint(view: SeaBattleView): SeaBattleMove {
    const { session } = this.#context;
    this.#noteHelp();
    // The computer places by the game's seed, and a hint must not give its fleet away.
    const seed = view.phase === 'placing' ? `${Math.random()}` : session.seed;
    const move = bots.create('expert', seed)(view);
    if ('x' in move) this.cell = { ...move };
    return move;
  }

  /** Marks the game as assisted if the map is on, even if the next move comes before a render. */
  noteHeat(view: SeaBattleView): void {
    if (this.#showsHeat(view)) this.#noteHelp();
  }

  /** The chances to draw, if the map is on. */
  heatMap(view: SeaBattleView): number[][] | undefined {
    this.noteHeat(view);
    return this.#showsHeat(view) ? (this.#chances ??= heat(view)) : undefined;
  }

  #showsHeat({ phase }: SeaBattleView): boolean {
    const { settings, reviewed } = this.#context;
    return phase === 'shooting' && !!(settings.heat || reviewed?.isAtMoment) && this.#offersHeat;
  }

  #noteHelp(): void {
    const { session, markAssisted } = this.#context;
    if (session.people.length > 0) markAssisted();
  }
}
