import type { SeaBattleView } from '../../games/sea-battle/types.js';
import type { SeaTable } from './messages.js';

/** Who is at the screen, what they may see, and what each player is called. */
export class Seats {
  readonly #table: SeaTable;
  /** Of two people at one device, the one who last said that they have it. */
  #holder: number | undefined;

  constructor(table: SeaTable) {
    this.#table = table;
  }

  /** Whether the device is on its way to the player whose turn it is. */
  get handingOver(): boolean {
    const { people, turn, outcome } = this.#table.session;
    return people.length > 1 && !outcome && this.#holder !== turn;
  }

  get viewer(): number {
    const { people, turn } = this.#table.session;
    if (people.length < 2) return people[0] ?? 0;
    return this.handingOver ? 1 - turn : turn;
  }

  /** Whether the person at the screen is to move. */
  get active(): boolean {
    const { people, turn, outcome } = this.#table.session;
    return people.includes(turn) && !outcome && !this.handingOver;
  }

  /** In a hand-over either player may be looking, so it holds only what both know. */
  get view(): SeaBattleView {
    const view = this.#table.session.view(this.viewer);
    if (!this.handingOver) return view;
    const own = view.own.map((row) => row.replaceAll('S', '.'));
    return { ...view, own, fleet: view.fleet.filter(({ x, y }) => own[y][x] === '#') };
  }

  /** Nobody knows who has the device when a game resumes. A new one has nothing to hide yet. */
  reset(): void {
    this.#holder = this.#table.session.position > 0 ? undefined : 0;
  }

  /** Once the turn has passed, whoever comes next must say that they have the device. */
  moved(): void {
    if (this.handingOver) this.#holder = undefined;
  }

  takeOver(): void {
    this.#holder = this.#table.session.turn;
  }

  role(player: number): 'you' | 'computer' | 'friend' | 'player' {
    const { session, local } = this.#table;
    const { people, notes } = session;
    if (people.length === 1) return people[0] === player ? 'you' : local ? 'computer' : 'friend';
    return notes.opponents.some((bot) => bot.player === player) ? 'computer' : 'player';
  }

  /** What a player, or their fleet, is called. */
  call(what: 'name' | 'fleet', player: number): string {
    return this.#table.locale.t(`${what}.${this.role(player)}`, { number: player + 1 });
  }
}
