import { LitElement } from 'lit';
import type { CSSResultGroup, PropertyValues } from 'lit';
import type { GameTypes, Outcome } from '../../games/core/rules.js';
import { frameStyles } from '../../styles/frame.js';
import { dialogStyles } from '../../styles/dialog.js';
import { tokens } from '../../styles/tokens.js';
import { attributesOf, kebabCase } from './attributes.js';
import type { Settings } from './attributes.js';
import { addLanguage } from './controllers/locale.js';
import type { Message } from './controllers/locale.js';
import type { Definition } from './definition.js';
import type { GameEventMap } from './events.js';
import type { Presenter } from './presenter.js';
import type { PageBot } from './sessions/local-session.js';
import type { Answer } from './sessions/session.js';
import { Shell } from './shell/shell.js';
import type { Table } from './table.js';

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
 * The interface that the three elements show a page. All else is behind `#shell`.
 *
 * @fires {CustomEvent} game-start - A game has begun or resumed: `{ seed, resumed }`.
 * @fires {CustomEvent} game-move - A move on a board: `{ player, move }`.
 * @fires {CustomEvent} game-end - The game is over: `{ outcome, record, assisted }`.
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
  static override styles: CSSResultGroup = [tokens, frameStyles, dialogStyles];
  protected static definition: Definition<GameTypes>;
  readonly #shell: Shell<G>;

  /** Called from a subclass's static block: gives it a property for each of its attributes. */
  protected static describe<G extends GameTypes>(definition: Definition<G>): void {
    this.definition = definition as unknown as Definition<GameTypes>;
    for (const [name, kind] of Object.entries(attributesOf(definition))) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement<G>): unknown {
          const { input, session } = this.#shell.table;
          const inForce: Record<string, unknown> | undefined = session?.options;
          return input.get(name) ?? structuredClone(inForce?.[name]) ?? kind.default;
        },
        set(this: GameElement<G>, value: unknown): void {
          this.#shell.table.input.set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    // Lit prepares the class and its styles when this is read.
    const inherited = super.observedAttributes ?? [];
    return [...inherited, ...Object.keys(attributesOf(this.definition)).map(kebabCase)];
  }

  /** Adds a language, or rewords one, for every element of this tag. English fills the gaps. */
  static addLanguage(tag: string, messages: Record<string, Message>): void {
    addLanguage(this.definition.messages, tag, messages);
  }

  constructor(present: (table: Table<G, string>) => Presenter<G>) {
    super();
    this.#shell = new Shell(this, new.target.definition as unknown as Definition<G>, present);
  }

  /** What the person at the screen may know. */
  get view(): G['view'] {
    const { session } = this.#table;
    const { presenter } = this.#shell;
    return presenter.view ?? session.view(presenter.viewer);
  }

  get outcome(): Outcome | null {
    return structuredClone(this.#table.session.outcome);
  }

  get record(): string {
    return this.#table.session.record;
  }

  /** A `view => move` function, which may return a promise. It plays player 0. */
  get bot(): PageBot<G> | undefined {
    return this.#shell.table.bot;
  }

  set bot(bot: PageBot<G> | null | undefined) {
    this.#shell.table.bot = bot ?? undefined;
  }

  /** Starts a new game without asking. */
  newGame(): void {
    this.#shell.table.syncAndDeal();
  }

  /** Moves for the person whose turn it is. */
  play(move: G['move']): Answer {
    this.#table.enter();
    return this.#shell.submit(move);
  }

  /** Shows and returns the expert's move, and marks the game as assisted. */
  hint(): G['move'] | undefined {
    return this.#table.helping ? this.#shell.presenter.hint?.() : undefined;
  }

  pause(): void {
    this.#table.pause(true);
  }

  resume(): void {
    this.#table.pause(false);
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    this.#shell.table.input.set(property, value);
  }

  override connectedCallback(): void {
    // A property set before the script loaded would hide the accessor of that name.
    for (const name of ['bot', ...Object.keys(this.#shell.table.input.attributes)]) {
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
    this.#shell.prepare();
  }

  protected override render(): unknown {
    return this.#shell.render();
  }

  /** The table, once it has caught up with whatever the page has just set. */
  get #table(): Table<G, string> {
    this.#shell.table.sync();
    return this.#shell.table;
  }
}

/** A script may be included twice, or two bundles may hold the same element: the first one wins. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
