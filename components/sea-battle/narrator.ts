import type { Cell } from '../../games/core/grid.js';
import type { SeaBattleView, Shot } from '../../games/sea-battle/types.js';
import type { SeaTable } from './messages.js';
import type { Seats } from './seats.js';

/** Puts the game into words, for the status lines and for screen readers alike. */
export class Narrator {
  readonly #table: SeaTable;
  readonly #seats: Seats;
  /** Kept unworded, so that it follows a change of language. */
  #remark: (() => string) | undefined;

  constructor(table: SeaTable, seats: Seats) {
    this.#table = table;
    this.#seats = seats;
  }

  cell({ x, y }: Cell): string {
    const { t } = this.#table.locale;
    return t('cell', { x: t('columns')[x], y: y + 1 });
  }

  /** What the game is waiting for, or how it ended. */
  prompt({ phase, shotsLeft, rules }: SeaBattleView): string {
    const { outcome, turn } = this.#table.session;
    const { t } = this.#table.locale;
    const seats = this.#seats;
    const player = outcome ? outcome.winners[0] : turn;
    if (player === undefined) return t('result');
    const name = seats.call('name', player);
    if (outcome) return t(seats.role(player) === 'you' ? 'youWin' : 'wins', { name });
    if (seats.handingOver) return t('handOver');
    if (phase === 'placing') return t(seats.active ? 'place' : 'placing', { name });
    if (!seats.active) return t('aiming', { name });
    const left = rules.shots === 'salvo' ? ` ×${shotsLeft}` : '';
    return t('yourTurn') + left;
  }

  /** The latest remark, or else the last shot. */
  news({ history }: SeaBattleView): string | undefined {
    const last = history.at(-1);
    return this.#remark?.() ?? (last && this.shot(last));
  }

  shot(shot: Shot): string {
    const { t } = this.#table.locale;
    const name = this.#seats.call('name', shot.player);
    return t('shot', { name, cell: this.cell(shot), result: t(shot.result) });
  }

  /** Shows and says something until the next move. Without words, it drops what was shown. */
  remark(words?: () => string): void {
    this.#remark = words;
    if (words) this.#table.announcer.say(words());
    this.#table.host.requestUpdate();
  }
}
