import { html, type TemplateResult } from 'lit';
import { builderStyles } from '../../../styles/tools/builder/builder.js';
import { listen } from '../../platform/index.js';
import { button } from '../../ui/index.js';
import { ToolElement } from '../common/index.js';
import { Edits, renderUndoButtons, undoByKey } from '../painter/index.js';
import { isBuilderAddress, isLocalAddress, pageAddress, type Values } from '../site-page/index.js';
import { Address } from './address.js';
import { Advice, SUGGESTED_LEVEL } from './advice.js';
import { inLatin, lettersOf } from './cell-letters.js';
import { renderGames, renderPurposes, renderTasks } from './choices.js';
import type { Context } from './context.js';
import {
  cleared,
  embedOf,
  enteredIn,
  formOf,
  resumed,
  shownIn,
  withValues,
  type Draft,
} from './draft.js';
import { faultOf, gapsIn, goalFaults } from './faults.js';
import { renderForm } from './form.js';
import { KeptDraft } from './kept-draft.js';
import { Loader } from './loader.js';
import { Outputs } from './output/outputs.js';
import { isWide } from './painter/grid-field.js';
import { Preview } from './preview.js';
import { read, takesGoal } from './reading.js';
import { layoutOf, markStep, openingOf, renderComments, replayErrors } from './replay/comments.js';
import { Marker } from './replay/marker.js';
import { rightAnswers } from './right-answers.js';
import { catalog, type Translate } from './texts.js';

/** Asks what the author wants to make, and gives a form for it, a live preview and the result. */
export class EmbedBuilder extends ToolElement {
  static override styles = [ToolElement.styles, builderStyles];
  readonly #t: Translate = this.locale.withCatalog(catalog);
  readonly #kept = new KeptDraft();
  readonly #edits = new Edits(this, this.#kept.draft);
  readonly #address = new Address(this);
  readonly #advice = new Advice(this);
  readonly #preview = new Preview(this);
  readonly #outputs = new Outputs(this);
  readonly #loader = new Loader(this, this.#edits, this.locale);
  readonly #marker = new Marker();

  constructor() {
    super();
    listen(this, window, 'hashchange', () => this.#followAddress());
  }

  /** Not in the constructor, which does not know the page's language yet. */
  protected override willUpdate(): void {
    super.willUpdate();
    if (this.hasUpdated) return;
    const { earlierEmbed } = this.#kept;
    if (earlierEmbed) this.#loader.load(earlierEmbed);
    this.#kept.save(this.#edits.draft);
    this.#followAddress();
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const context = this.#evaluate();
    const { draft } = context;
    const change = (changed: Draft): void => this.#edits.change(changed);
    return html`
      <div class="frame" @keydown=${this.#undoByKey}>
        ${renderPurposes(draft, t, change)}
        <div class="panes ${isWide(context) ? 'wide' : ''}">
          <div class="form">
            ${this.#renderTools()} ${this.#loader.render(t)}
            ${renderGames(draft, t, (game) => this.gameText(game, 'title'), change)}
            ${renderTasks(draft, t, change)} ${renderForm(context, this.#advice)}
          </div>
          ${this.#renderPreview(context)}
          <div class="result">${this.#outputs.render(context, this.#awaitsGoal)}</div>
        </div>
      </div>
    `;
  }

  #renderPreview(context: Context): TemplateResult {
    const { elements, game, step } = this.#preview;
    const handleEvent = (event: PointerEvent): void => {
      const layout = layoutOf(context.embed);
      const drawn = layout && this.#marker.follow(event, game, layout);
      if (drawn) markStep(context, drawn);
    };
    // A game keeps its presses from the page, so they are heard on the way in.
    const mark = { capture: true, handleEvent };
    return html`<div class="preview-pane ${step === undefined ? '' : 'commented'}">
      <h3>${context.t('preview')}</h3>
      <div
        class="preview"
        lang=${context.language}
        data-recess-links=${isLocalAddress() ? '' : pageAddress()}
        @pointerdown=${mark}
        @pointerup=${mark}
      >
        ${elements}
      </div>
      ${renderComments(context, () => this.#preview.stopReplay())}
    </div>`;
  }

  /** Works out what the draft makes, and brings the advice, the preview and the address up to date. */
  #evaluate(): Context {
    const t = this.#t;
    const { draft } = this.#edits;
    const form = formOf(draft);
    const suggested = this.#suggest(draft);
    const embed = embedOf(draft, this.locale.language, suggested);
    const labels = { t, gameText: (key: string) => this.gameText(draft.game, key), draft, embed };
    this.#preview.show(embed);
    this.#address.write(draft, embed);
    this.#kept.save(draft);
    const language = embed.values.lang ?? this.locale.language;
    const letters = lettersOf(draft.game, language);
    const errors = [...read(embed).errors, ...replayErrors(embed), ...this.#preview.errors];
    return {
      ...labels,
      language,
      step: this.#preview.step,
      shown: shownIn(draft, this.locale.language, suggested),
      faults: [
        ...gapsIn(form, embed, t),
        ...(this.#advice.isPlayed && !this.#awaitsGoal ? goalFaults(embed, t) : []),
        ...errors.map((error) => faultOf(labels, error)),
      ],
      set: (values, typedIn) =>
        this.#edits.change(withValues(this.#edits.draft, inLatin(values, letters)), typedIn),
    };
  }

  #suggest(draft: Draft): Values {
    const embed = embedOf(draft, this.locale.language);
    const isComplete = gapsIn(formOf(draft), embed, this.#t).length === 0;
    this.#advice.update(embed, draft.purpose === 'assignment' && isComplete && takesGoal(embed));
    if (draft.purpose === 'exercise') return { answer: rightAnswers(embed) };
    if (draft.purpose === 'replay') return { at: openingOf(embed) };
    return { goal: `${this.#advice.scores[SUGGESTED_LEVEL] ?? ''}` };
  }

  get #awaitsGoal(): boolean {
    const isTyped = 'goal' in enteredIn(this.#edits.draft);
    return !isTyped && this.#advice.isPlayed && !(SUGGESTED_LEVEL in this.#advice.scores);
  }

  #renderTools(): TemplateResult {
    const t = this.#t;
    const edits = this.#edits;
    const loader = this.#loader;
    return html`<div class="tools">
      ${button({ label: t('loadTag'), pressed: loader.isOpen, run: () => loader.toggle() })}
      ${button({ label: t('startOver'), run: () => edits.change(cleared(edits.draft)) })}
      ${renderUndoButtons(edits, this.locale)}
    </div>`;
  }

  #undoByKey(event: KeyboardEvent): void {
    const hasOwnUndo = (event.target as Element).closest('input[inputmode], textarea, .preview');
    if (!hasOwnUndo) undoByKey(this.#edits, event);
  }

  #followAddress(): void {
    if (!isBuilderAddress()) return;
    const { draft, embed } = this.#address;
    if (draft) this.#edits.change(resumed(draft, this.#edits.draft));
    else if (embed) this.#loader.follow(embed);
    this.#kept.visit(this.#edits.draft);
    this.requestUpdate();
  }
}
