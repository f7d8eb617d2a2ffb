import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { cellName } from '../../../games/core/cell-names.js';
import { sameCell, type Cell } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { isShortcut } from '../../platform/keys.js';
import type { Locale } from '../../platform/texts/locale.js';
import { button } from '../../ui/buttons.js';
import { CellGrid } from '../../ui/cell-grid.js';
import { markOf, type Mark } from '../../ui/marks/marks.js';
import { renderWords } from '../../ui/words.js';
import type { Diagram, DiagramArt, ExerciseRules } from './diagram.js';
import { Exercise, type ExerciseState } from './exercise.js';
import type { Key } from './texts.js';

/** More would hide the board. */
const MOST_SHOWN = 64;

/** What an exercise adds to its diagram: cells to press, the reader's answer, and the verdict. */
export class ExerciseView<G extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #locale: Locale<Key>;
  readonly #rules: ExerciseRules;
  readonly #cells: CellGrid;
  #exercise!: Exercise<G>;
  /** The grid and answers that the exercise is for. A change of theme leaves it as it is. */
  #question = '';

  constructor(host: ReactiveElement, locale: Locale<Key>, rules: ExerciseRules) {
    this.#host = host;
    this.#locale = locale;
    this.#rules = rules;
    this.#cells = new CellGrid(host, { activate: (cell) => this.#exercise.pick(cell) });
  }

  get state(): ExerciseState {
    return this.#exercise.state;
  }

  /** Called before each render. */
  ask(diagram: Diagram<G>): this {
    const question = JSON.stringify([diagram.grid, diagram.answers]);
    if (question !== this.#question)
      this.#exercise = new Exercise(this.#host, this.#rules, diagram);
    this.#question = question;
    return this;
  }

  /** The diagram as the reader may see it now. */
  shown(whole: Diagram<G>): Diagram<G> {
    const diagram = this.#exercise.isSettled ? whole : { ...whole, marks: [], heat: undefined };
    return { ...diagram, marks: [...diagram.marks, ...this.#answerMarks(diagram)] };
  }

  renderCells({ grid, layout }: Diagram<G>, art: DiagramArt<G>, label: string): unknown {
    const cell = (at: Cell): { label: string; selected: boolean } => ({
      label: `${cellName(at, layout.letters)}, ${art.name(grid[at.y][at.x], this.#locale.named)}`,
      selected: sameCell(at, this.#exercise.selected),
    });
    return this.#cells.render({ columns: layout.columns, rows: layout.rows, label, cell });
  }

  renderVerdict(): TemplateResult {
    const { t, named } = this.#locale;
    const exercise = this.#exercise;
    const { state, selected, isSettled } = exercise;
    const text =
      state.name === 'asking'
        ? (state.refusal ?? (selected ? 'aim' : 'exercise.pick'))
        : `exercise.${state.name}`;
    const again = {
      label: t('tryAgain'),
      disabled: state.name === 'asking',
      run: () => exercise.tryAgain(),
    };
    const show = { label: t('showAnswer'), disabled: isSettled, run: () => exercise.showAnswer() };
    return html`<div class="verdict">
      <p part="status" role="status" class=${state.name}>${named(text)}</p>
      ${button(again)}${button(show)}
    </div>`;
  }

  /** What the author says after an answer. */
  renderReply({ words }: Diagram<G>): TemplateResult {
    const { state, isSettled } = this.#exercise;
    const role = state.name === 'wrong' ? 'wrong' : isSettled ? 'right' : undefined;
    return html`<div aria-live="polite">
      ${role && renderWords(this.#host, role, words[role])}
    </div>`;
  }

  key(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isShortcut(event) || !this.#exercise.selected) return;
    this.#exercise.tryAgain();
    event.preventDefault();
  }

  /** The reader's answer, or all the right ones. The author's own marks need no second line. */
  #answerMarks({ answers, marks }: Diagram<G>): Mark[] {
    const { state } = this.#exercise;
    if (state.name === 'asking') return [];
    const color = state.name === 'wrong' ? 'red' : 'green';
    return (state.name === 'shown' ? answers.slice(0, MOST_SHOWN) : [state.guess])
      .map((guess) => markOf(guess, color))
      .filter(
        ({ from, to }) => !marks.some((mark) => sameCell(mark.from, from) && sameCell(mark.to, to)),
      );
  }
}
