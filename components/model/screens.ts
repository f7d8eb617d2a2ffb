import type { GameTypes } from '../../games/core/rules.js';
import type { ReplaySession } from './sessions/replay-session.js';
import type { Session } from './sessions/session.js';

export type Screen<G extends GameTypes> =
  /** The game, or a replay, waits behind these two. It is `held` once someone has asked for a pause. */
  | {
      readonly name: 'start' | 'paused';
      readonly replay?: ReplaySession<G> | undefined;
      readonly held?: boolean;
    }
  /** `holder` is the player who has the device. */
  | { readonly name: 'playing'; readonly holder: number; readonly replay?: undefined }
  | { readonly name: 'hand-over' | 'ended' | 'still'; readonly replay?: undefined }
  | { readonly name: 'replay'; readonly replay: ReplaySession<G> };

/**
 * Which screen is on, and every way from one to another. Only `playing` knows who has the device,
 * so any way back to a game of secret views leads through a hand-over.
 */
export class Screens<G extends GameTypes> {
  readonly #secretViews: boolean;
  #current: Screen<G> = { name: 'start' };

  constructor(secretViews: boolean) {
    this.#secretViews = secretViews;
  }

  get current(): Screen<G> {
    return this.#current;
  }

  /** Whether the start screen is up, or a saved game that nobody has taken up yet. */
  get waiting(): boolean {
    const screen = this.#current;
    return screen.name === 'start' || (screen.name === 'paused' && !screen.held);
  }

  /** Shows a game. One that is not set out has nothing to hide yet. */
  play(game: Session<G>, isSetOut: boolean): void {
    this.#show(game, isSetOut ? undefined : game.turn);
  }

  /** Holds a game until the player says so: in sight if it is theirs, or else behind the start screen. */
  wait(inSight: boolean): void {
    this.#current = { name: inSight ? 'paused' : 'start' };
  }

  watch(replay: ReplaySession<G>): void {
    this.#current = { name: 'replay', replay };
  }

  /** Only a change of the page's options leads away from it. */
  showStill(): void {
    this.#current = { name: 'still' };
  }

  pause(): void {
    const { name, replay } = this.#current;
    if (name === 'ended' || name === 'still') return;
    this.#current = { name: name === 'start' ? name : 'paused', replay, held: true };
  }

  /** Takes back `pause`. The start screen stays. */
  resume(game: Session<G>): void {
    if (this.#current.name === 'start') this.exit();
    else this.proceed(game);
  }

  /** For a page that moves or sets a bot: it starts a game that waits, but lifts no pause. */
  begin(game: Session<G>): void {
    const screen = this.#current;
    if ('held' in screen) this.#current = { ...screen, name: 'paused' };
    else this.proceed(game);
  }

  exit(): void {
    this.#current = { name: 'start', replay: this.#current.replay };
  }

  /** Leaves the start or pause screen for what waits behind it. */
  proceed(game: Session<G>): void {
    const { name, replay } = this.#current;
    if (replay) this.watch(replay);
    else if (name === 'start' || name === 'paused') this.#show(game, undefined);
  }

  takeOver(game: Session<G>): void {
    if (this.#current.name === 'hand-over') this.#show(game, game.turn);
  }

  /** After a move, an undo, or a change of who plays. */
  follow(game: Session<G>): void {
    const screen = this.#current;
    if (screen.replay || screen.name === 'start' || screen.name === 'still') return;
    if (screen.name === 'paused' && !game.outcome) return;
    this.#show(game, screen.name === 'playing' ? screen.holder : undefined);
  }

  #show({ outcome, people, turn }: Session<G>, holder: number | undefined): void {
    const handsOver = this.#secretViews && people.length > 1 && holder !== turn;
    if (outcome) this.#current = { name: 'ended' };
    else this.#current = handsOver ? { name: 'hand-over' } : { name: 'playing', holder: turn };
  }
}
