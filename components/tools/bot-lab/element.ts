import { html, nothing, type TemplateResult } from 'lit';
import type { LinesOptions } from '../../../games/lines/types.js';
import type { SeaBattleOptions } from '../../../games/sea-battle/types.js';
import type { TanksOptions } from '../../../games/tanks/types.js';
import { tokens } from '../../../styles/tokens.js';
import { chartStyles } from '../../../styles/tools/bot-lab/chart.js';
import { editorStyles } from '../../../styles/tools/bot-lab/editor.js';
import { labStyles } from '../../../styles/tools/bot-lab/lab.js';
import { frameStyles } from '../../element/index.js';
import type { TaskKey } from '../../features/assignment/index.js';
import { randomId } from '../../model/index.js';
import {
  dispatch,
  InputBoundary,
  listen,
  Locale,
  PageErrors,
  PressGuard,
  slipsAmong,
  TagElement,
  Theme,
  Visibility,
  type Message,
} from '../../platform/index.js';
import { Dialogs, dialogStyles, renderDialog, renderErrors, renderWords } from '../../ui/index.js';
import { renderEarlierOffer, renderRunControls, renderToolbar } from './controls.js';
import { Draft } from './editor/draft.js';
import {
  ATTRIBUTES,
  identityOf,
  isSolo,
  readLabOptions,
  type LabOptions,
  type LabSettings,
} from './engine/exercise.js';
import { childStarter } from './engine/starters.js';
import type { Workbench } from './workbench.js';
import { PYTHON } from './protocol/index.js';
import { renderConsole, renderStatus } from './report.js';
import { renderChart } from './results/chart.js';
import { Experiments } from './results/experiments.js';
import { Runner, type Activity, type LabResult } from './runner.js';
import { texts, type Key } from './texts.js';

type AnyOptions = Omit<LinesOptions, 'preset' | 'moves' | 'scoring'> &
  Omit<SeaBattleOptions, 'preset'> &
  Omit<TanksOptions, 'preset' | 'scoring'> & {
    scoring: (LinesOptions | TanksOptions)['scoring'];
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
 * @attr {'javascript' | 'python'} code-language - Python needs `python.js` on the page.
 * @attr {number} games - How many games a measurement has.
 * @attr {string} seed - The games' seeds are this and their number.
 * @attr {number} moves - The most moves, or ticks, that a bot makes in a game.
 * @attr {'easy' | 'normal' | 'expert'} level - The built-in bot in the other seat.
 * @attr {number} goal - The mean that passes an assignment.
 * @attr {string} starter - The code to start from, where a child cannot hold it.
 * @attr {'auto' | 'light' | 'dark'} theme - The colour scheme.
 * @attr {string} caption - Plain text under the lab.
 * @attr {boolean} storage - Whether the draft is saved.
 * @fires lab-result - A measurement has finished.
 * @fires game-error - An attribute is bad.
 * @csspart toolbar - The title, with the buttons for the draft.
 * @csspart editor - The code editor.
 * @csspart status - How the run stands, or why it failed.
 * @csspart console - What the bot printed.
 * @csspart game - The box round the game's element.
 * @csspart chart - The results of a measurement.
 */
export class BotLab extends TagElement {
  static override styles = [
    tokens,
    frameStyles,
    dialogStyles,
    labStyles,
    chartStyles,
    editorStyles,
  ];

  static {
    this.takeAttributes(ATTRIBUTES);
  }

  /** Adds a language, or rewords one, for every lab. English fills the gaps. */
  static addLanguage(tag: string, words: Record<string, Message>): void {
    texts.add(tag, words);
  }

  readonly #locale = new Locale<Key | TaskKey>(this, texts);
  readonly #errors = new PageErrors(this);
  readonly #draft = new Draft(this, this.#locale.t);
  readonly #runner = new Runner(this);
  readonly #experiments = new Experiments(this, this.#draft, this.#runner, this.#locale.t);
  readonly #dialogs = new Dialogs(this, { front: ['.frame'] });
  readonly #visibility = new Visibility(this);
  /** What `given` means, until that changes. */
  #cachedOptions: LabOptions | undefined;
  /** The task, and its student, that the results are of. */
  #applied: string | undefined;
  /** Code from the page, until there is an editor to take it. */
  #givenCode: string | undefined;
  #shownActivity: Activity | undefined;

  constructor() {
    super();
    new InputBoundary(this);
    new PressGuard(this);
    new Theme(this);
    // Either may settle whether the page has Python.
    for (const type of [PYTHON, 'load']) listen(this, window, type, () => this.requestUpdate());
  }

  /** The text in the editor. Setting it is an edit that can be undone, and runs nothing. */
  get code(): string {
    return this.#givenCode ?? this.#draft.editor.code;
  }

  set code(code: string) {
    this.#givenCode = `${code ?? ''}`;
    this.requestUpdate();
  }

  protected override get ownProperties(): string[] {
    return ['code'];
  }

  protected override readGiven(): LabOptions {
    return (this.#cachedOptions ??= readLabOptions(
      this.given,
      slipsAmong(this.getAttributeNames(), ATTRIBUTES),
    ));
  }

  protected override valueInForce(name: string): unknown {
    const { exercise, settings } = this.readGiven();
    return structuredClone(Reflect.get({ ...exercise.options, ...settings }, name));
  }

  protected override pageChanged(): void {
    this.#cachedOptions = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const options = this.readGiven();
    this.#locale.refresh();
    this.#draft.sync(options);
    this.#apply(options);
    if (this.#givenCode !== undefined) this.#draft.editor.code = this.#givenCode;
    this.#givenCode = undefined;
    this.#runner.preview.theme = options.settings.theme;
  }

  protected override updated(): void {
    const { activity } = this.#runner;
    const before = this.#shownActivity;
    if (activity === before) return;
    this.#shownActivity = activity;
    const fault = activity.type === 'failed' ? activity.failure.fault : undefined;
    this.#draft.editor.mark(fault?.line);
    // These may come long after the press, when the reader has moved on down the page.
    if ((fault || before?.type === 'loading') && !this.#visibility.visible) return;
    // A game that is off screen waits, and on a phone it lies below the editor.
    if (activity.type === 'watching') void this.#reveal('game');
    if (activity.type === 'measuring' && activity.who === 'yours') void this.#reveal('chart');
    if (fault || (activity.type === 'loading' && before?.type !== 'loading'))
      void this.#reveal('status');
  }

  protected override render(): TemplateResult {
    const locale = this.#locale;
    const runner = this.#runner;
    const draft = this.#draft;
    const { homework } = draft;
    const measure = (): void => void this.#measure();
    const bench: Workbench = { draft, homework, runner, dialogs: this.#dialogs, locale, measure };
    const dialog = this.#dialogs.current;
    return html`
      <div class="frame" lang=${locale.language} tabindex="-1">
        ${renderErrors(this.#errors.all, locale.t)}
        ${draft.store.metUnreadable || homework.store.metUnreadable ? html`<p class="notice">${locale.t('unreadable')}</p>` : nothing}
        <div
          class="lab ${this.game === 'sea-battle' && !isSolo(runner.exercise) ? 'two-fields' : ''}"
          ?inert=${!!dialog}
        >
          ${renderToolbar(bench)}
          <div class="coding">
            ${renderEarlierOffer(bench)}
            <div class="editor" part="editor"></div>
            ${renderRunControls(bench)}
            <div part="status" role="status">${renderStatus(bench)}</div>
            ${renderConsole(runner, this.codeLanguage, locale.t)}
            ${homework.store.lasting ? nothing : html`<small>${locale.t('notKept')}</small>`}
          </div>
          <div class="results ${runner.wanted}-first">
            <div part="chart">
              ${renderChart(runner, this.#experiments.kept, locale)} ${this.#experiments.render()}
            </div>
            <div part="game">${runner.preview}</div>
          </div>
        </div>
        ${dialog && renderDialog(dialog, () => this.#dialogs.close(), locale.t)}
      </div>
      <div class=${childStarter(this) === undefined ? '' : 'with-starter'}>
        ${renderWords(this, '', this.caption)}
      </div>
    `;
  }

  #apply({ exercise, errors }: LabOptions): void {
    const { key, owner } = this.#draft.homework;
    const applied = [identityOf(exercise), key, owner].join();
    if (applied !== this.#applied) this.#runner.open(exercise);
    this.#applied = applied;
    this.#errors.setOptionErrors(errors);
  }

  async #measure(): Promise<void> {
    const { source, homework } = this.#draft;
    const sign = this.#runner.exercise.subject.lowerIsBetter ? -1 : 1;
    const result = await this.#runner.measure(source, ({ grade, mean, games }) => {
      if (grade === null) return;
      const record = games.map((game) => game.record).join('\n');
      const began = homework.now;
      homework.note({
        id: randomId(),
        began,
        grade,
        merit: sign * mean,
        record,
        code: source.code,
      });
    });
    if (result) dispatch(this, 'lab-result', result);
  }

  async #reveal(part: string): Promise<void> {
    // A new game has no height until it is drawn.
    await this.#runner.preview.updateComplete;
    this.renderRoot.querySelector(`[part=${part}]`)?.scrollIntoView({ block: 'nearest' });
  }
}
