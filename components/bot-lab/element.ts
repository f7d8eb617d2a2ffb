import { html, LitElement, nothing } from 'lit';
import type { PropertyDeclarations, TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { LinesOptions } from '../../games/lines/types.js';
import type { SeaBattleOptions } from '../../games/sea-battle/types.js';
import type { TanksOptions } from '../../games/tanks/types.js';
import { labStyles } from '../../styles/bot-lab.js';
import { editorStyles } from '../../styles/bot-lab-editor.js';
import { frameStyles } from '../../styles/frame.js';
import { tokens } from '../../styles/tokens.js';
import { kebabCase } from '../shared/attributes.js';
import { button, ICONS } from '../shared/buttons.js';
import { addLanguage, Locale } from '../shared/controllers/locale.js';
import type { Message } from '../shared/controllers/locale.js';
import { inputOf } from '../shared/fields.js';
import { renderChart } from './chart.js';
import { Draft } from './draft.js';
import { ATTRIBUTES, readSetup } from './exercise.js';
import type { LabSettings, Setup } from './exercise.js';
import { messages } from './messages.js';
import type { Key } from './messages.js';
import { renderConsole, renderStatus } from './report.js';
import { Runner } from './runner.js';
import type { Activity, LabResult } from './runner.js';
import { authorsStarter } from './starters.js';

const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
const RESET = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';
const STOP = 'M7 7h10v10H7z';

type AnyOptions = Omit<LinesOptions, 'preset' | 'moves'> &
  Omit<SeaBattleOptions, 'preset'> &
  Omit<TanksOptions, 'preset'> & {
    preset: (LinesOptions | SeaBattleOptions | TanksOptions)['preset'];
  };

interface LabEventMap extends HTMLElementEventMap {
  'lab-result': CustomEvent<LabResult>;
  'game-error': CustomEvent<{ code: string; message: string }>;
}

export interface BotLab extends LabSettings, Partial<AnyOptions> {
  addEventListener<Type extends keyof LabEventMap>(
    type: Type,
    listener: (this: this, event: LabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/**
 * An editor for a game's bot, with the game to watch it on and a chart of its strength.
 * It also takes every option of that game's rules as an attribute.
 *
 * @tag bot-lab
 * @attr {'lines' | 'sea-battle' | 'tanks'} game - The game to write a bot for.
 * @attr {number} games - How many games a measurement has.
 * @attr {string} seed - The games' seeds are this and their number.
 * @attr {number} moves - The most moves, or ticks, that a bot makes in a game.
 * @attr {'easy' | 'normal' | 'expert'} level - The built-in bot in the other seat.
 * @attr {'auto' | 'light' | 'dark'} theme - The colour scheme.
 * @attr {boolean} storage - Whether the draft is saved.
 * @fires lab-result - A measurement has finished.
 * @fires game-error - An attribute is bad.
 * @csspart toolbar - The title, with the undo and reset buttons.
 * @csspart editor - The code editor.
 * @csspart status - How the run stands, or why it failed.
 * @csspart console - What the bot printed.
 * @csspart game - The box round the game's element.
 * @csspart chart - The results of a measurement.
 */
export class BotLab extends LitElement {
  static override styles = [tokens, frameStyles, labStyles, editorStyles];
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(
      ATTRIBUTES.map((name) => [name, { attribute: kebabCase(name), noAccessor: true }]),
    ),
    code: { attribute: false, noAccessor: true },
  };

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: BotLab): unknown {
          const { exercise, settings } = this.#setup;
          return structuredClone(Reflect.get({ ...exercise.options, ...settings }, name));
        },
        set(this: BotLab, value: unknown): void {
          if (value === undefined || value === null) Reflect.deleteProperty(this.#given, name);
          else this.#given[name] = value;
          this.#read = undefined;
          this.requestUpdate();
        },
      });
    }
  }

  /** Adds a language, or rewords one, for every lab. English fills the gaps. */
  static addLanguage(tag: string, words: Record<string, Message>): void {
    addLanguage(messages, tag, words);
  }

  readonly #given: Record<string, unknown> = {};
  readonly #locale = new Locale<Key>(this, messages);
  readonly #draft = new Draft(this, this.#locale.t);
  readonly #runner = new Runner(this);
  /** What `#given` means, until that changes. */
  #read: Setup | undefined;
  #adopted: Setup | undefined;
  /** Code from the page, until there is an editor to take it. */
  #givenCode: string | undefined;
  #marked: Activity | undefined;

  constructor() {
    super();
    const children = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.requestUpdate()).observe(this, children);
  }

  /** The text in the editor. Setting it is an edit that can be undone, and runs nothing. */
  get code(): string {
    return this.#givenCode ?? this.#draft.editor.code;
  }

  set code(code: string) {
    this.#givenCode = `${code ?? ''}`;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const setup = this.#setup;
    this.#locale.refresh();
    if (setup !== this.#adopted) this.#adopt(setup);
    this.#draft.sync(setup);
    if (this.#givenCode !== undefined) this.#draft.editor.code = this.#givenCode;
    this.#givenCode = undefined;
    this.#runner.stage.theme = setup.settings.theme;
  }

  protected override updated(): void {
    const { activity } = this.#runner;
    if (activity === this.#marked) return;
    this.#marked = activity;
    const fault = activity.type === 'failed' ? activity.failure.fault : undefined;
    this.#draft.editor.mark(fault?.type === 'threw' ? fault.line : undefined);
    // A game that is off screen waits, and on a phone it lies below the editor.
    if (activity.type === 'watching') this.#reveal('game');
    if (activity.type === 'measuring' && activity.who === 'yours') this.#reveal('chart');
    if (fault) this.#reveal('status');
  }

  protected override render(): TemplateResult {
    const locale = this.#locale;
    const runner = this.#runner;
    return html`
      <div class="frame ${this.theme}" lang=${locale.language}>
        ${this.#renderProblems()}
        <div class="lab ${this.game}">
          ${this.#renderToolbar()}
          <div class="desk">
            <div class="editor" part="editor" @keydown=${keepKey}></div>
            ${this.#renderControls()}
            <div part="status" role="status">${renderStatus(runner, locale)}</div>
            ${renderConsole(runner, locale.t)}
            ${this.#draft.store.lasting ? nothing : html`<small>${locale.t('notKept')}</small>`}
          </div>
          <div class="results">
            ${renderChart(runner, locale)}
            <div part="game">${runner.stage}</div>
          </div>
        </div>
      </div>
      <slot class=${authorsStarter(this) === undefined ? '' : 'with-starter'}></slot>
    `;
  }

  get #setup(): Setup {
    return (this.#read ??= readSetup(this.#given));
  }

  #adopt(setup: Setup): void {
    const before = this.#adopted;
    const task = ({ exercise }: Setup): string =>
      JSON.stringify({ ...exercise, subject: exercise.subject.name });
    this.#adopted = setup;
    if (!before || task(before) !== task(setup)) this.#runner.open(setup.exercise);
    for (const { code, message } of setup.problems) {
      if (!before?.problems.some((old) => old.message === message)) {
        this.#tell('game-error', { code, message });
      }
    }
  }

  #renderProblems(): unknown[] {
    const { t } = this.#locale;
    return [
      this.#setup.problems.map(
        ({ message }) =>
          html`<p class="problem" role="alert">
            ${t('problem')} <span lang="en">${message}</span>
          </p>`,
      ),
      this.#draft.store.metUnreadable ? html`<p class="notice">${t('unreadable')}</p>` : nothing,
    ];
  }

  #renderToolbar(): TemplateResult {
    const { t } = this.#locale;
    const { editor, edited, starter } = this.#draft;
    const undo = { label: t('undo'), icon: UNDO, run: () => editor.undo() };
    const reset = { label: t('reset'), icon: RESET, run: () => (editor.code = starter) };
    return html`<div part="toolbar" role="group" aria-label=${t('title')}>
      <b>${t('title')}</b>
      ${button({ ...undo, disabled: !editor.canUndo }, 'tool')}
      ${button({ ...reset, disabled: !edited }, 'tool')}
    </div>`;
  }

  #renderControls(): TemplateResult {
    const { t } = this.#locale;
    const runner = this.#runner;
    const choices = runner.exercise.seeds.map((_, index) => {
      const game = index + 1;
      const score = runner.results.yours?.games[index].score;
      return html`<option value=${game} .selected=${live(game === runner.game)}>
        ${t('game', { game })}${score === undefined ? '' : ` · ${score}`}
      </option>`;
    });
    const choose = (event: Event): void => runner.show(Number(inputOf(event).value));
    const measure = async (): Promise<void> => {
      const result = await runner.measure(this.code);
      if (result) this.#tell('lab-result', result);
    };
    return html`<div class="controls">
      ${button({ label: t('watch'), icon: ICONS.play, run: () => runner.watch(this.code) }, 'primary')}
      <select aria-label=${t('whichGame')} @change=${choose}>
        ${choices}
      </select>
      ${button({ label: t('measure'), icon: ICONS.results, run: measure }, 'primary')}
      ${button({ label: t('stop'), icon: STOP, run: () => runner.stop(), disabled: !runner.busy })}
    </div>`;
  }

  #reveal(part: string): void {
    this.renderRoot.querySelector(`[part=${part}]`)?.scrollIntoView({ block: 'nearest' });
  }

  #tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** A page cannot see that the key went to an editor, and would take it for one of its shortcuts. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab') event.stopPropagation();
}
