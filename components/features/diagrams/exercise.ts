import type { ReactiveElement } from 'lit';
import { sameCell, type Cell } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { dispatch } from '../../platform/events.js';
import type { Diagram, ExerciseRules, Guess } from './diagram.js';

export type ExerciseState =
  /** `refusal` is the key of a text, and `selected` the piece that is about to move. */
  | { readonly name: 'asking'; readonly selected?: Cell | undefined; readonly refusal?: string }
  | { readonly name: 'right' | 'wrong'; readonly guess: Guess }
  | { readonly name: 'shown' };

/** A reader's way through one exercise: picked cells become an answer, which is right or wrong. */
export class Exercise<G extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #rules: ExerciseRules;
  readonly #diagram: Diagram<G>;
  #state: ExerciseState = { name: 'asking' };

  constructor(host: ReactiveElement, rules: ExerciseRules, diagram: Diagram<G>) {
    this.#host = host;
    this.#rules = rules;
    this.#diagram = diagram;
  }

  get state(): ExerciseState {
    return this.#state;
  }

  /** Until it is, marks and heat would give the answer away. */
  get isSettled(): boolean {
    return this.#state.name === 'right' || this.#state.name === 'shown';
  }

  get selected(): Cell | undefined {
    return this.#state.name === 'asking' ? this.#state.selected : undefined;
  }

  /** After a wrong answer, the next pick is another try. */
  pick(cell: Cell): void {
    if (this.isSettled) return;
    const { grid, answers } = this.#diagram;
    const { selected } = this;
    if (this.#rules.canMove?.(grid, cell)) {
      return this.#enter({ name: 'asking', selected: sameCell(cell, selected) ? undefined : cell });
    }
    const guess = { from: selected, to: cell };
    const refusal = this.#rules.refuse(grid, guess)?.key;
    if (refusal) return this.#enter({ name: 'asking', selected, refusal });
    const right = answers.some(
      ({ from, to }) => sameCell(to, cell) && (!from || sameCell(from, selected)),
    );
    this.#enter({ name: right ? 'right' : 'wrong', guess });
    dispatch(this.#host, 'game-answer', { move: structuredClone(selected ? guess : cell), right });
  }

  tryAgain(): void {
    this.#enter({ name: 'asking' });
  }

  showAnswer(): void {
    this.#enter({ name: 'shown' });
  }

  #enter(state: ExerciseState): void {
    this.#state = state;
    this.#host.requestUpdate();
  }
}
