import type { Cell } from '../../games/core/grid.js';
import type { SeaBattleView, Shot } from '../../games/sea-battle/types.js';
import type { Players } from './players.js';
import type { Context } from './texts.js';

/** Puts the game into words, for the status lines and for screen readers alike. */
export class Narrator {
  readonly #context: Context;
  readonly #players: Players;
  /** A function and not a text, so that it follows a change of language. */
  #remark: (() => string) | undefined;

  constructor(context: Context, players: Players) {
    this.#context = context;
    this.#players = players;
  }

  cell({ x, y }: Cell): string {
    const { t } = this.#context;
    return t('cell', { x: t('columns')[x], y: y + 1 });
  }

  /** What the game is waiting for, or how it ended. */
  prompt({ phase, shotsLeft, rules }: SeaBattleView): string {
    const { outcome, turn } = this.#context.session;
    const { t } = this.#context;
    const players = this.#players;
    const player = outcome ? outcome.winners[0] : turn;
    if (player === undefined) return t('result');
    const name = players.call('name', player);
    if (rules.solo && phase !== 'placing') return t(outcome ? 'fleetSunk' : 'hunt');
    if (outcome) return t(players.role(player) === 'you' ? 'youWin' : 'wins', { name });
    if (players.handingOver) return t('handOver');
    const isYours = players.active || players.role(player) === 'you';
    if (phase === 'placing') return t(isYours ? 'place' : 'placing', { name });
    if (!isYours) return t('aiming', { name });
    const left = rules.shots === 'salvo' ? ` ×${shotsLeft}` : '';
    return t('yourTurn') + left;
  }

  /** The latest remark, or else the last shot. */
  news({ history }: SeaBattleView): string | undefined {
    const last = history.at(-1);
    return this.#remark?.() ?? (last && this.shot(last));
  }

  shot(shot: Shot): string {
    const { t } = this.#context;
    const name = this.#players.call('name', shot.player);
    return t('shot', { name, cell: this.cell(shot), result: t(shot.result) });
  }

  /** Shows and says something until the next move. Without words, it drops what was shown. */
  remark(words?: () => string): void {
    this.#remark = words;
    if (words) this.#context.announce(words());
    this.#context.host.requestUpdate();
  }
}
