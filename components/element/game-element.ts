import type { PropertyValues } from 'lit';
import { refuse, type GameTypes, type Outcome } from '../../games/core/rules.js';
import type { Page, Settings } from '../model/page.js';
import type { PageBot } from '../model/sessions/local-session.js';
import type { Answer } from '../model/sessions/session.js';
import { PageErrors } from '../platform/errors.js';
import { InputBoundary } from '../platform/input-boundary.js';
import { TagElement } from '../platform/tag-element.js';
import type { Message } from '../platform/texts/catalog.js';
import { Theme } from '../platform/theme.js';
import type { GameEventMap } from './events.js';
import type { ElementDefinition, Still } from './feature.js';
import { GAME_ATTRIBUTES } from './foreign-options.js';
import { PageInput } from './page-input.js';
import { Stage } from './stage.js';
import type { GameView } from './view.js';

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
 * The interface that every game shows a page.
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
export abstract class GameElement<G extends GameTypes> extends TagElement {
  /** @internal */
  static definition: ElementDefinition;
  readonly #definition = (this.constructor as typeof GameElement)
    .definition as unknown as ElementDefinition<G>;
  readonly #errors = new PageErrors(this);
  #page!: Page;
  // These two are made when they are first needed, since a post may hold hundreds of diagrams.
  #builtInput: PageInput<G> | undefined;
  #builtStage: Stage<G> | undefined;
  #bot: PageBot<G> | undefined;

  /** Called from a subclass's static block: gives it its attributes and its styles. */
  protected static describe<G extends GameTypes, View extends GameView<G>>(
    definition: ElementDefinition<G, View>,
  ): void {
    this.definition = definition as unknown as ElementDefinition;
    this.styles = definition.styles;
    this.takeAttributes(Object.keys(definition.attributes), GAME_ATTRIBUTES);
  }

  /** Adds a language, or rewords one, for every element of this tag. English fills the gaps. */
  static addLanguage(tag: string, messages: Record<string, Message>): void {
    this.definition.texts.add(tag, messages);
  }

  constructor() {
    super();
    new Theme(this);
  }

  /** What the person at the screen may know. */
  get view(): G['view'] {
    return this.#stage.view.known;
  }

  get outcome(): Outcome | null {
    return structuredClone(this.#stage.game.session.outcome);
  }

  get record(): string {
    const { page, session } = this.#stage.game;
    return page.still ? '' : session.record;
  }

  /** @internal The mode that is on, unless the start screen is. */
  get modeName(): string | undefined {
    this.#applyPage();
    const game = this.#builtStage?.game;
    return game?.screen === 'start' ? undefined : game?.setup.mode;
  }

  /** @internal The replay that is on. */
  get watched(): { readonly step: number; stop(): void; togglePlaying(): void } | undefined {
    return this.#builtStage?.game.replay;
  }

  /** A `view => move` function, which may return a promise. It plays player 0. */
  get bot(): PageBot<G> | undefined {
    return this.#bot;
  }

  set bot(bot: PageBot<G> | null | undefined) {
    this.#bot = bot ?? undefined;
    this.#builtStage?.game.setBot(this.#bot);
  }

  /** Starts a new game without asking. */
  newGame(): void {
    if (!this.#applyPage(true) && !this.#page.still) this.#stage.game.newGame();
  }

  /** Moves for the person whose turn it is. */
  play(move: G['move']): Answer {
    const { game, pacer } = this.#stage;
    if (game.page.still) return refuse('diagram');
    game.catchUp();
    game.begin();
    return pacer.submit(move);
  }

  /** Shows and returns the expert's move, and marks the game as assisted. */
  hint(): G['move'] | undefined {
    const view = this.caughtUpView();
    return this.#stage.game.helpAllowed ? view.hint?.() : undefined;
  }

  pause(): void {
    this.#stage.game.pause();
  }

  resume(): void {
    this.#stage.game.resume();
  }

  /** @internal Goes to the start screen or calls `exit`, unless a player who is online thinks better of it. */
  askToExit(exit?: () => void): void {
    this.#stage.frame.askToExit(exit);
  }

  /** Gives the keys to the game, or to the dialog that is over it. */
  override focus(options: FocusOptions = {}): void {
    const focus = (): void =>
      this.#page.still
        ? this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options)
        : this.#stage.frame.focus(options);
    if (this.isUpdatePending) void this.updateComplete.then(focus);
    if (this.hasUpdated) focus();
  }

  protected override get ownProperties(): string[] {
    return ['bot'];
  }

  protected override readGiven(): void {
    // Taking up a change may bring another, from the view or from a page's listener.
    while (this.#applyPage());
  }

  protected override valueInForce(name: string): unknown {
    const inForce: Record<string, unknown> | undefined = this.#builtStage?.game.session?.options;
    return (
      this.#input.get(name) ??
      structuredClone(inForce?.[name]) ??
      this.#definition.attributes[name].default
    );
  }

  protected override pageChanged(): void {
    this.#builtInput?.touch();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.readGiven();
    // A `bot` leaves the start screen, and the page hears of it with whatever else it has set.
    this.#builtStage?.game.announceStart();
  }

  protected override render(): unknown {
    const still = this.#page.still as Still | undefined;
    return still ? still.render(this, this.#input.locale, this.#page) : this.#stage.frame.render();
  }

  protected override firstUpdated(): void {
    new InputBoundary(this);
  }

  /** To act for the page: it has taken up what the page has just set, and what another tab has played. */
  protected caughtUpView(): GameView<G> {
    const { game, view } = this.#stage;
    game.catchUp();
    return view;
  }

  get #input(): PageInput<G> {
    return (this.#builtInput ??= new PageInput(this, this.#definition, this.given));
  }

  /** Once it has caught up with whatever the page has just set. */
  get #stage(): Stage<G> {
    this.#applyPage();
    return this.#builtStage ?? this.#showGame(false);
  }

  /** `false` if the page has changed nothing. */
  #applyPage(anew = false): boolean {
    const page = this.#input.take();
    if (!page) return false;
    this.#page = page;
    if (this.#builtStage || !page.still) this.#showGame(anew);
    this.#errors.setOptionErrors(page.errors);
    return true;
  }

  #showGame(anew: boolean): Stage<G> {
    const stage = (this.#builtStage ??= new Stage(
      this,
      this.#definition,
      this.#input.locale,
      this.#errors,
    ));
    stage.game.setBot(this.#bot);
    stage.apply(this.#page, anew);
    return stage;
  }
}
