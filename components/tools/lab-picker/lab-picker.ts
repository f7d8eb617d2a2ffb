import { html, type TemplateResult } from 'lit';
import { pickerStyles } from '../../../styles/tools/lab-picker/picker.js';
import { button } from '../../ui/index.js';
import { LESSONS } from '../bot-lab/engine/index.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../bot-lab/protocol/index.js';
import { ToolElement } from '../common/index.js';
import { loadPython, pageAddress, siteStore } from '../site-page/index.js';

interface Choice {
  tag: string;
  language: CodeLanguage;
}

const USUAL: Choice = { tag: 'lines-board', language: 'javascript' };
const LANGUAGE_NAMES = { javascript: 'JavaScript', python: 'Python' };

/** `<bot-lab>` for a game and a language of the visitor's choice, which outlasts a reload. */
export class LabPicker extends ToolElement {
  static override styles = [ToolElement.styles, pickerStyles];
  readonly #slot = siteStore.open('lab', readChoice);
  #choice = this.#slot.value ?? USUAL;

  protected override firstUpdated(): void {
    this.#fetchLanguage();
  }

  protected override render(): TemplateResult {
    const { tag, language } = this.#choice;
    const option = (label: string, pressed: boolean, change: Partial<Choice>): TemplateResult =>
      button({ label, pressed, run: () => this.#choose(change) });
    return html`
      <div class="frame bare">
        <div class="row apart">
          <div class="row">
            ${taughtTags().map((id) => option(this.gameText(id, 'title'), id === tag, { tag: id }))}
          </div>
          <div class="row">
            ${CODE_LANGUAGES.map((name) => option(LANGUAGE_NAMES[name], name === language, { language: name }))}
          </div>
        </div>
      </div>
      <bot-lab game=${tag} code-language=${language} data-recess-links=${pageAddress()}></bot-lab>
    `;
  }

  #choose(change: Partial<Choice>): void {
    this.#slot.save((this.#choice = { ...this.#choice, ...change }));
    this.#fetchLanguage();
    this.requestUpdate();
  }

  #fetchLanguage(): void {
    if (this.#choice.language === 'python') loadPython();
  }
}

/** The lab's script, which the site loads first, holds the games. */
function taughtTags(): string[] {
  return Object.keys(LESSONS).filter((tag) => customElements.get(tag));
}

function readChoice(data: unknown): Choice {
  const { tag, language } = data as Choice;
  return taughtTags().includes(tag) && CODE_LANGUAGES.includes(language)
    ? { tag, language }
    : USUAL;
}
