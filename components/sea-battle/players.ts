import type { SeaBattleView } from '../../games/sea-battle/types.js';
import type { Context } from './texts.js';

/** Who is at the screen, what they may see, and what each player is called. */
export class Players {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  get handingOver(): boolean {
    return this.#context.screen === 'hand-over';
  }

  /** Whether either of two people at one device may be looking. */
  get unknownViewer(): boolean {
    const { session, screen } = this.#context;
    return session.people.length > 1 && !session.outcome && screen !== 'playing';
  }

  /** Whether the person at the screen is to move. */
  get active(): boolean {
    const { people, turn, outcome } = this.#context.session;
    return people.includes(turn) && !outcome && !this.unknownViewer;
  }

  /** Whether the opponent's fleet is shown too, as in a replay that takes no side. */
  get seesAll(): boolean {
    const { replay, reviewed, settings } = this.#context;
    return !!replay && settings.side === 'both' && !reviewed?.isAtMoment;
  }

  /** For an unknown viewer it holds only what both players know. */
  get view(): SeaBattleView {
    const { session, replay, reviewed, settings } = this.#context;
    const { people, turn } = session;
    if (reviewed) return session.view(reviewed.player);
    if (replay) return session.view(settings.side === 'second' && !session.options.solo ? 1 : 0);
    if (!this.unknownViewer) return session.view(people.length > 1 ? turn : (people[0] ?? 0));
    const view = session.view(1 - turn);
    const own = view.own.map((row) => row.replaceAll('S', '.'));
    return { ...view, own, fleet: view.fleet.filter(({ x, y }) => own[y][x] === '#') };
  }

  role(player: number): 'you' | 'computer' | 'friend' | 'player' {
    const { session, local, reviewed } = this.#context;
    const { people, notes } = session;
    if (people.length === 1) return people[0] === player ? 'you' : local ? 'computer' : 'friend';
    if (notes.opponents.some((bot) => bot.player === player)) return 'computer';
    return reviewed?.isOwn && notes.opponents.length === 1 ? 'you' : 'player';
  }

  /** What a player, or their fleet, is called. */
  call(what: 'name' | 'fleet', player: number): string {
    return this.#context.t(`${what}.${this.role(player)}`, { number: player + 1 });
  }
}
