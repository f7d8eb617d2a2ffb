import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellName, columnName } from '../../../games/core/cell-names.js';
import { sameCell, type Cell } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Page } from '../../model/page.js';
import { isShortcut } from '../../platform/keys.js';
import type { Locale } from '../../platform/texts/locale.js';
import { button } from '../../ui/buttons.js';
import { CellGrid } from '../../ui/cell-grid.js';
import { renderErrors } from '../../ui/errors.js';
import { renderMarks } from '../../ui/marks/mark-art.js';
import type { Mark } from '../../ui/marks/marks.js';
import { describeDiagram } from './description.js';
import type { Diagram, Diagrams, Guess } from './diagram.js';
import { Exercise } from './exercise.js';
import { plainNodes } from './plain-nodes.js';
import type { Key } from './texts.js';

/** On a larger board only every second or third line has its coordinate. */
const MOST_COORDINATES = 22;

/** An element as a still picture, with its coordinates and caption, or as an exercise. */
export class DiagramView<G extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #locale: Locale<Key>;
  readonly #diagrams: Diagrams<G>;
  #cells: CellGrid | undefined;
  #exercise: Exercise<G> | undefined;
  /** The grid and answers that the exercise is for. A change of theme leaves it as it is. */
  #question = '';

  constructor(host: ReactiveElement, locale: Locale<Key>, diagrams: Diagrams<G>) {
    this.#host = host;
    this.#locale = locale;
    this.#diagrams = diagrams;
  }

  render(diagram: Diagram<G>, { settings, errors }: Page): TemplateResult {
    const locale = this.#locale;
    const { columns, rows } = diagram.layout;
    const exercise = this.#exerciseFor(diagram);
    const caption = html`<figcaption>
      <slot></slot>
    </figcaption>`;
    const state = exercise?.state;
    const verdict = state?.name === 'wrong' ? 'wrong' : exercise?.isSettled ? 'right' : undefined;
    return html`<figure
      class=${exercise ? 'exercise' : ''}
      .style=${`--columns:${columns};--rows:${rows}`}
    >
      ${exercise ? caption : nothing}
      <div
        class="frame diagram ${settings.theme} ${errors.length > 0 ? 'faulty' : ''}"
        lang=${locale.language}
        dir=${locale.t('direction')}
        @keydown=${(event: KeyboardEvent) => this.#key(event)}
      >
        ${renderErrors(errors, locale.t)} ${rows > 0 ? this.#renderBoard(diagram) : nothing}
        ${exercise && this.#renderVerdict(exercise)}
      </div>
      ${exercise ? html`<div aria-live="polite">${verdict && html`<slot name=${verdict}></slot>`}</div>` : caption}
    </figure>`;
  }

  #exerciseFor(diagram: Diagram<G>): Exercise<G> | undefined {
    const { grid, answers } = diagram;
    const rules = answers.length > 0 ? this.#diagrams.exercise : undefined;
    const question = rules ? JSON.stringify([grid, answers]) : '';
    if (question !== this.#question)
      this.#exercise = rules && new Exercise(this.#host, rules, diagram);
    this.#question = question;
    return this.#exercise;
  }

  #renderBoard(whole: Diagram<G>): TemplateResult {
    const { t, named, language } = this.#locale;
    const exercise = this.#exercise;
    const state = exercise?.state;
    const { columns, rows, letters } = whole.layout;
    const diagram =
      !exercise || exercise.isSettled ? whole : { ...whole, marks: [], heat: undefined };
    const marks = [...diagram.marks, ...this.#answerMarks(diagram)];
    const every = Math.ceil(Math.max(columns, rows) / MOST_COORDINATES);
    const coordinates = (length: number, name: (index: number) => unknown): unknown =>
      guard([whole], () =>
        plainNodes(
          Array.from(
            { length },
            (_, index) => html`<span>${index % every ? nothing : name(index)}</span>`,
          ),
        ),
      );
    const title = t('diagramOf', { game: t('title'), columns, rows });
    const solution = state?.name === 'right' ? state.guess : undefined;
    const lines = (): string[] => describeDiagram({ ...diagram, marks }, this.#diagrams.art, named);
    return html`<div class="coordinates">
        <div class="letters" aria-hidden="true" translate="no">
          ${coordinates(columns, (x) => columnName(x, letters))}
        </div>
        <div class="digits" aria-hidden="true">${coordinates(rows, (y) => y + 1)}</div>
        <div part="board">
          <div
            class="picture"
            role=${exercise ? nothing : 'img'}
            aria-label=${exercise ? nothing : title}
            aria-describedby=${exercise ? nothing : 'description'}
            aria-hidden=${exercise ? 'true' : nothing}
          >
            ${guard([whole, state], () => plainNodes(this.#diagrams.art.draw(diagram, solution)))}
          </div>
          ${exercise && this.#cellGrid.render({ columns, rows, label: title, cell: (cell) => this.#cellLook(diagram, cell) })}
          ${guard([whole, state], () => plainNodes(renderMarks(marks, diagram.layout)))}
        </div>
      </div>
      <ul id="description" class="unseen">
        ${guard([whole, state, language], () => plainNodes(lines().map((line) => html`<li>${line}</li>`)))}
      </ul>`;
  }

  get #cellGrid(): CellGrid {
    return (this.#cells ??= new CellGrid(this.#host, {
      activate: (cell) => this.#exercise?.pick(cell),
    }));
  }

  #cellLook({ grid, layout }: Diagram<G>, cell: Cell): { label: string; selected: boolean } {
    const { named } = this.#locale;
    return {
      label: `${cellName(cell, layout.letters)}, ${this.#diagrams.art.name(grid[cell.y][cell.x], named)}`,
      selected: sameCell(cell, this.#exercise?.selected),
    };
  }

  /** The reader's answer, or all the right ones. The author's own marks need no second line. */
  #answerMarks({ answers, marks }: Diagram<G>): Mark[] {
    const state = this.#exercise?.state;
    if (!state || state.name === 'asking') return [];
    const color = state.name === 'wrong' ? 'red' : 'green';
    const markOf = ({ from, to }: Guess): Mark => ({
      shape: from ? 'arrow' : 'ring',
      from: from ?? to,
      to,
      label: '',
      color,
    });
    return (state.name === 'shown' ? answers : [state.guess])
      .map(markOf)
      .filter(
        ({ from, to }) => !marks.some((mark) => sameCell(mark.from, from) && sameCell(mark.to, to)),
      );
  }

  #renderVerdict(exercise: Exercise<G>): TemplateResult {
    const { t, named } = this.#locale;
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

  #key(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isShortcut(event) || !this.#exercise?.selected) return;
    this.#exercise.tryAgain();
    event.preventDefault();
  }
}
