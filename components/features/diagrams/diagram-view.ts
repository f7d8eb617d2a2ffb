import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { columnName } from '../../../games/core/cell-names.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Page } from '../../model/page.js';
import { isLeftOpen } from '../../platform/children.js';
import type { Locale } from '../../platform/texts/locale.js';
import { renderErrors } from '../../ui/errors.js';
import { renderMarks } from '../../ui/marks/mark-art.js';
import { renderText, renderWords } from '../../ui/words.js';
import { describeDiagram } from './description.js';
import type { Diagram } from './diagram.js';
import type { ExerciseView } from './exercise-view.js';
import type { Diagrams } from './given.js';
import { plainNodes } from './plain-nodes.js';
import type { Key } from './texts.js';

/** On a larger board only every second or third line has its coordinate. */
const MOST_COORDINATES = 22;

/** An element as a still picture, with its coordinates and caption, or as an exercise. */
export class DiagramView<G extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #locale: Locale<Key>;
  readonly #diagrams: Diagrams<G>;
  #exercise: ExerciseView<G> | undefined;

  constructor(host: ReactiveElement, locale: Locale<Key>, diagrams: Diagrams<G>) {
    this.#host = host;
    this.#locale = locale;
    this.#diagrams = diagrams;
  }

  render(diagram: Diagram<G>, { errors }: Page): TemplateResult {
    const [host, locale] = [this.#host, this.#locale];
    const { columns, rows } = diagram.layout;
    const exercise =
      diagram.answers.length > 0
        ? (this.#exercise ??= this.#diagrams.exercise?.createView<G>(host, locale))?.ask(diagram)
        : undefined;
    // The rest of a page is no caption. It goes on below, as the page has it.
    const isOpen = isLeftOpen(host);
    const { caption } = diagram.words;
    const figcaption = html`<figcaption>
      ${isOpen ? renderText(caption) : renderWords(host, '', caption)}
    </figcaption>`;
    return html`<figure
        class=${exercise ? 'exercise' : ''}
        .style=${`--columns:${columns};--rows:${rows}`}
      >
        ${exercise && figcaption}
        <div
          class="frame diagram ${errors.length > 0 ? 'faulty' : ''}"
          lang=${locale.language}
          dir=${locale.t('direction')}
          @keydown=${(event: KeyboardEvent) => exercise?.key(event)}
        >
          ${renderErrors(errors, locale.t)}
          ${rows > 0 ? this.#renderBoard(diagram, exercise) : nothing} ${exercise?.renderVerdict()}
        </div>
        ${exercise?.renderReply(diagram) ?? figcaption}
      </figure>
      ${isOpen ? html`<slot></slot>` : nothing}`;
  }

  #renderBoard(whole: Diagram<G>, exercise: ExerciseView<G> | undefined): TemplateResult {
    const { t, named, language } = this.#locale;
    const { art } = this.#diagrams;
    const state = exercise?.state;
    const { columns, rows, letters } = whole.layout;
    const diagram = exercise?.shown(whole) ?? whole;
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
    const lines = (): string[] => describeDiagram(diagram, art, named);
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
            ${guard([whole, state], () => plainNodes(art.draw(diagram, solution)))}
          </div>
          ${exercise?.renderCells(diagram, art, title)}
          ${guard([whole, state], () => plainNodes(renderMarks(diagram.marks, diagram.layout)))}
        </div>
      </div>
      <ul id="description" class="unseen">
        ${guard([whole, state, language], () => plainNodes(lines().map((line) => html`<li>${line}</li>`)))}
      </ul>`;
  }
}
