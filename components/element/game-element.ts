import { LitElement, type CSSResultGroup, type PropertyValues } from 'lit';
import { refuse, type GameTypes, type Outcome } from '../../games/core/rules.js';
import { gameStyles } from '../../styles/element/game.js';
import { Announcer } from '../platform/announcer.js';
import { InputBoundary } from '../platform/input-boundary.js';
import { PressGuard } from '../platform/press-guard.js';
import { Sound } from '../platform/sound.js';
import { Visibility } from '../platform/visibility.js';
import type { Definition } from '../model/definition.js';
import { DiagramView } from '../features/diagrams/diagram-view.js';
import type { Diagram } from '../features/diagrams/read-diagram.js';
import { ExtensionLink } from '../features/online/handshake.js';
import type { Message } from '../platform/texts/catalog.js';
import { Locale } from '../platform/texts/locale.js';
import { attributesOf, camelCase, kebabCase, type Settings } from '../platform/attributes.js';
import { PageErrors } from '../platform/errors.js';
import { dispatch, MODE_CHANGED, type GameEventMap } from '../platform/events.js';
import { GAME_ATTRIBUTES } from './foreign-options.js';
import { PageInput } from './page-input.js';
import { Autosave } from './autosave.js';
import { Pacer } from './pacer.js';
import { Par } from '../features/daily/par.js';
import { Play } from '../model/controller.js';
import type { PageBot } from '../model/sessions/local-session.js';
import type { Answer, Change } from '../model/sessions/session.js';
import { Progress } from '../features/collection/awards.js';
import { Store } from '../platform/storage/store.js';
import { Homework } from '../features/assignment/homework.js';
import { Dialogs } from '../ui/dialogs.js';
import { Dock } from './dock.js';
import { openEnding } from './ending.js';
import { Frame } from './frame.js';
import { isRunning, type Parts } from './parts.js';
import { StartMenu } from './start-menu.js';
import { viewContext } from './view-context.js';
import type { DiagramArt, GameView, ViewContext } from './view.js';

export interface GameElement<G extends GameTypes> extends Settings {
  addEventListener<Type extends keyof GameEventMap<G>>(
    type: Type,
    listener: (this: this, event: GameEventMap<G>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/**
 * The interface that every game shows a page, and the one place where its parts are joined.
 *
 * @fires {CustomEvent} game-start - A game has begun or resumed: `{ seed, resumed }`.
 * @fires {CustomEvent} game-move - A move on a board: `{ player, move }`.
 * @fires {CustomEvent} game-end - The game is over: `{ outcome, record, assisted, grade }`.
 * @fires {CustomEvent} game-answer - The reader has answered an exercise: `{ move, right }`.
 * @fires {CustomEvent} game-exit - The player has left for the start screen.
 * @fires {CustomEvent} game-error - Bad input from the page: `{ code, message }`.
 * @cssprop --recess-background - The frame and its dialogs.
 * @cssprop --recess-text - Text and icons. Lines and buttons are mixed from it.
 * @cssprop --recess-accent - The main button and the focus ring.
 * @cssprop --recess-on-accent - Text on the main button.
 * @cssprop --recess-font - The font family.
 * @cssprop --recess-radius - The frame's corners.
 * @cssprop --recess-max-width - The most that the game takes of the page's width.
 */
export abstract class GameElement<G extends GameTypes> extends LitElement {
  static override styles: CSSResultGroup = gameStyles;
  /** @internal */
  static definition: Definition<GameTypes>;
  readonly #parts: Parts<G>;
  readonly #view: GameView<G>;
  readonly #frame: Frame<G>;
  readonly #diagramView: DiagramView<G> | undefined;
  readonly #pacer: Pacer<G>;
  #toldMode: string | undefined;
  /** What the page last said of sound. The player may have chosen otherwise since. */
  #pageSound = false;

  /** Called from a subclass's static block: gives it a property for each of its attributes. */
  protected static describe<G extends GameTypes>(definition: Definition<G>): void {
    this.definition = definition as unknown as Definition<GameTypes>;
    for (const [name, kind] of Object.entries(attributesOf(definition))) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement<G>): unknown {
          const { input, play } = this.#parts;
          const inForce: Record<string, unknown> | undefined = play.session?.options;
          return input.get(name) ?? structuredClone(inForce?.[name]) ?? kind.default;
        },
        set(this: GameElement<G>, value: unknown): void {
          this.#parts.input.set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    // Lit prepares the class and its styles when this is read.
    const inherited = super.observedAttributes ?? [];
    const names = new Set([...Object.keys(attributesOf(this.definition)), ...GAME_ATTRIBUTES]);
    return [...inherited, ...[...names].map(kebabCase)];
  }

  /** Adds a language, or rewords one, for every element of this tag. English fills the gaps. */
  static addLanguage(tag: string, messages: Record<string, Message>): void {
    this.definition.texts.add(tag, messages);
  }

  constructor(
    createView: (context: ViewContext<G, string>) => GameView<G>,
    diagramArt?: DiagramArt<G>,
  ) {
    super();
    const definition = new.target.definition as unknown as Definition<G>;
    const store = new Store(definition.rules.id);
    const progress = new Progress(store, definition);
    const errors = new PageErrors(this);
    const changed = (change: Change<G>): void => this.#changed(change);
    const homework = new Homework(this, {
      changed: (isAnothers) => play.catchUp(isAnothers),
      flush: () => play.save(),
      isBusy: () => definition.pacing.waitsForPlayer && isRunning(parts),
    });
    const play: Play<G> = new Play({
      host: this,
      definition,
      store,
      progress,
      homework,
      errors,
      changed,
    });
    const locale = new Locale(this, definition.texts);
    const parts: Parts<G> = {
      host: this,
      definition,
      store,
      progress,
      homework,
      errors,
      play,
      locale,
      input: new PageInput(this, definition, locale.t),
      announcer: new Announcer(this),
      sound: new Sound(this),
      visibility: new Visibility(this),
      dialogs: new Dialogs(this),
      par: new Par(this, definition),
      online: new ExtensionLink(this, () => ({
        ...parts,
        announce: (text) => parts.announcer.say(text),
        controls: () => this.#view.controls?.(),
      })),
    };
    const startMenu = new StartMenu(parts, () => this.#view);
    const view = createView(viewContext(parts, startMenu));
    this.#parts = parts;
    this.#view = view;
    this.#frame = new Frame(parts, view, startMenu);
    this.#diagramView = diagramArt && new DiagramView(parts, diagramArt);
    this.#pacer = new Pacer({
      host: this,
      pacing: definition.pacing,
      play,
      isRunning: () => isRunning(parts),
      pace: () => view.pace(),
      showEnding: () => play.screen === 'ended' && !parts.dialogs.isOpen && openEnding(parts, view),
    });
    new PressGuard(this);
    new InputBoundary(this);
    new Autosave(this, play, () => isRunning(parts));
    new Dock(this);
  }

  /** What the person at the screen may know. */
  get view(): G['view'] {
    this.#applyPageOptions();
    return this.#view.known;
  }

  get outcome(): Outcome | null {
    return structuredClone(this.#play.session.outcome);
  }

  get record(): string {
    return this.#isDiagram ? '' : this.#play.session.record;
  }

  /** @internal The mode that is on, unless the start screen is. */
  get modeName(): string | undefined {
    return this.#play.screen === 'start' ? undefined : this.#play.setup.mode;
  }

  /** A `view => move` function, which may return a promise. It plays player 0. */
  get bot(): PageBot<G> | undefined {
    return this.#parts.play.bot;
  }

  set bot(bot: PageBot<G> | null | undefined) {
    this.#parts.play.bot = bot ?? undefined;
  }

  /** Starts a new game without asking. */
  newGame(): void {
    if (!this.#applyPageOptions(true) && !this.#isDiagram) this.#parts.play.newGame();
  }

  /** Moves for the person whose turn it is. */
  play(move: G['move']): Answer {
    if (this.#isDiagram) return refuse('diagram');
    this.catchUp();
    this.#play.begin();
    return this.#pacer.submit(move);
  }

  /** Shows and returns the expert's move, and marks the game as assisted. */
  hint(): G['move'] | undefined {
    this.catchUp();
    return this.#play.helpAllowed ? this.#view.hint?.() : undefined;
  }

  pause(): void {
    this.#play.pause();
  }

  resume(): void {
    this.#play.resume();
  }

  /** @internal Calls `exit`, unless a player who is online thinks better of it. */
  askToExit(exit: () => void): void {
    this.#parts.online.askToExit(exit);
  }

  /** Gives the keys to the game, or to the dialog that is over it. */
  override focus(options: FocusOptions = {}): void {
    const focus = (): void => this.#parts.dialogs.focusFront(options);
    if (this.isUpdatePending) void this.updateComplete.then(focus);
    if (this.hasUpdated) focus();
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#parts.input.set(camelCase(name), value);
  }

  override connectedCallback(): void {
    // A property set before the script loaded would hide the accessor of that name.
    for (const name of ['bot', ...Object.keys(this.#parts.input.attributes)]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }

  /** While the page is being parsed, a `<pre>` child may be yet to come. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === 'loading') {
      await new Promise((parsed) =>
        document.addEventListener('readystatechange', parsed, { once: true }),
      );
    }
    this.performUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // Taking up a change may bring another, from the view or from a page's listener.
    while (this.#applyPageOptions());
    // A `bot` leaves the start screen, and the page hears of it with whatever else it has set.
    this.#parts.play.announceStart();
  }

  protected override render(): unknown {
    const { diagram } = this.#parts.play.page;
    return diagram ? this.#diagramView?.render(diagram as Diagram<G>) : this.#frame.render();
  }

  protected override updated(): void {
    if (this.modeName === this.#toldMode) return;
    this.#toldMode = this.modeName;
    dispatch(this, MODE_CHANGED, null);
  }

  /** Before acting for the page: takes up what it has just set, and what another tab has played. */
  protected catchUp(): void {
    this.#play.catchUp();
  }

  /** The game, once it has caught up with whatever the page has just set. */
  get #play(): Play<G> {
    this.#applyPageOptions();
    return this.#parts.play;
  }

  get #isDiagram(): boolean {
    return this.#play.screen === 'diagram';
  }

  /** `false` if the page has changed nothing. */
  #applyPageOptions(anew = false): boolean {
    const { input, play, sound, locale } = this.#parts;
    // First, since the language decides how the names of cells are read.
    locale.refresh();
    const page = input.take();
    if (!page) return false;
    if (page.settings.sound !== this.#pageSound) sound.on = this.#pageSound = page.settings.sound;
    play.apply(page, anew);
    return true;
  }

  #changed(change: Change<G>): void {
    const outdatesDialog = change.type === 'start' || (change.type === 'jump' && !change.arrived);
    if (outdatesDialog) this.#parts.dialogs.close();
    this.#view.changed(change);
    this.#pacer.changed(change);
  }
}
