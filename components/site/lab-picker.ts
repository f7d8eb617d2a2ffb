import { html, type TemplateResult } from 'lit';
import { pickerStyles } from '../../styles/tools/bot-lab/picker.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../tools/bot-lab/protocol.js';
import { subjectOf, SUBJECTS } from '../tools/bot-lab/subjects.js';
import { button } from '../ui/buttons.js';
import { loadLab, loadPython } from './scripts.js';
import { pageAddress } from './addresses.js';
import { SiteElement } from './site-element.js';
import { siteStore } from './site-store.js';

interface Choice {
  tag: string;
  language: CodeLanguage;
}

const USUAL: Choice = { tag: 'lines-board', language: 'javascript' };
const LANGUAGE_NAMES = { javascript: 'JavaScript', python: 'Python' };

/** `<bot-lab>` for a game and a language of the visitor's choice, which outlasts a reload. */
export class LabPicker extends SiteElement {
  static override styles = [SiteElement.styles, pickerStyles];
  readonly #slot = siteStore.open('lab', readChoice);
  #choice = this.#slot.value ?? USUAL;

  protected override firstUpdated(): void {
    void loadLab();
    this.#fetchLanguage();
  }

  protected override render(): TemplateResult {
    const { tag, language } = this.#choice;
    const option = (label: string, pressed: boolean, change: Partial<Choice>): TemplateResult =>
      button({ label, pressed, run: () => this.#choose(change) });
    return html`
      <div class="frame bare ${this.theme}">
        <div class="row apart">
          <div class="row">
            ${SUBJECTS.map(({ rules: { id } }) => option(this.gameText(id, 'title'), id === tag, { tag: id }))}
          </div>
          <div class="row">
            ${CODE_LANGUAGES.map((name) => option(LANGUAGE_NAMES[name], name === language, { language: name }))}
          </div>
        </div>
      </div>
      <bot-lab
        game=${tag}
        code-language=${language}
        theme=${this.theme}
        data-recess-links=${pageAddress()}
      ></bot-lab>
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

function readChoice(data: unknown): Choice {
  const { tag, language } = data as Choice;
  return subjectOf(tag) && CODE_LANGUAGES.includes(language) ? { tag, language } : USUAL;
}
