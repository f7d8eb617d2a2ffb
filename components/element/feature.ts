/** The one door by which anything beyond playing a game joins an element. */
import type { CSSResultGroup, ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Controller } from '../model/controller.js';
import type { Definition, Mode } from '../model/definition.js';
import { firstAnswer, type Keeper } from '../model/keeping.js';
import type { Page } from '../model/page.js';
import type { Setup } from '../model/setup.js';
import type { Attribute } from '../platform/attributes.js';
import type { PageError } from '../platform/errors.js';
import type { Link } from '../platform/links.js';
import type { Store } from '../platform/storage/store.js';
import type { Catalog } from '../platform/texts/catalog.js';
import type { Locale } from '../platform/texts/locale.js';
import type { Texts, Translate } from '../platform/texts/texts.js';
import type { Action } from '../ui/buttons.js';
import type { Dialogs } from '../ui/dialogs.js';
import type { SavedGames } from './saved-games.js';
import type { ElementKey } from './texts.js';
import type { Ending, GameView, Reviewed, ViewContext } from './view.js';

/** An entry in a game's list. Of two that answer one question, the earlier is heard. */
export interface Feature<G extends GameTypes, View = unknown> {
  readonly name: string;
  /** What the game has told it. Tools look it up with `givenTo`. */
  readonly given?: unknown;
  readonly attributes?: Record<string, Attribute>;
  readonly modes?: readonly Mode<G>[];
  readonly catalog?: Catalog;
  readonly styles?: CSSResultGroup;
  /** What the tag shows in place of a game, if anything. No game is then set up. */
  still?(tag: Tag<G>): Still | undefined;
  /** Adds what it reads from the tag to the page. */
  read?(page: Page, tag: Tag<G>): Page;
  /** Called once for each element that shows a game. */
  join?(context: FeatureContext<G, string, View>): Hooks<G>;
}

/** A tag as the page has written it. */
export interface Tag<G extends GameTypes> {
  readonly definition: ElementDefinition<G>;
  /** Each attribute's value, or its default. */
  readonly settings: Page['settings'];
  /** The options of the rules among those that were given. They may not fit together. */
  readonly options: Record<string, unknown>;
  readonly link: Link;
  /** Absent where a tool reads a tag that is on no page. */
  readonly element: Element | undefined;
  /** For whatever is typed in the page's language. */
  readonly text: Translate<string>;
  /** A feature adds those that it finds. */
  readonly errors: PageError[];
}

export interface Still {
  render(host: ReactiveElement, locale: Locale, page: Page): unknown;
}

/** What a feature may use of its element. `Key` names its own texts. It reaches no other feature. */
export interface FeatureContext<G extends GameTypes, Key extends string = never, View = unknown> {
  readonly host: ReactiveElement;
  readonly game: Controller<G>;
  readonly store: Store;
  readonly dialogs: Dialogs;
  readonly locale: Locale<Key | ElementKey>;
  /** Only to be handed to what the game has given the feature. */
  view(): View;
  /** Starts a new game, and asks first if that has a cost. */
  askNewGame(setup?: Setup): void;
  /** The way to watch a record here, if a feature offers one. */
  offerToWatch(record: string): NamedAction | undefined;
  /** Tells screen readers. */
  announce(text: string): void;
}

/** The same, for the element's own frame, which knows what a view is. */
export type ElementContext<G extends GameTypes> = FeatureContext<G, never, GameView<G>>;

/** What a feature adds to one element. `back` leads on from any dialog that an action opens. */
export interface Hooks<G extends GameTypes> {
  /** Called whenever the page asks for other games. */
  keeper?(page: Page, saved: SavedGames<G>): Keeper<G>;
  menu?(): MenuAction[];
  /** The buttons of the start screen. */
  choices?(): Choice[];
  /** Where the toolbar's title leads from the start screen. */
  home?(): Action;
  /** How many people the start screen is set for. */
  people?(): number;
  /** What can be done with a finished game: these, as it changes them. */
  afterGame?(actions: NamedAction[], back: () => void): NamedAction[];
  /** Its way to watch a record. */
  watch?(record: string): NamedAction | undefined;
  ending?(card: EndingCard, back: () => void): EndingCard;
  notices?(): Notice[];
  /** `undefined` leaves a place to the next feature. `controls` is given what fills `track`. */
  readonly render?: Partial<Record<Place, (inner?: unknown) => unknown>>;
  reviewed?(): Reviewed<G> | undefined;
  /** What giving up the game costs, if anything. */
  cost?(): string | undefined;
  /** Calls `exit` unless the player thinks better of it. */
  askToExit?(exit: () => void): void;
  /** The score to beat, of other games than this one. */
  bestScore?(): number | undefined;
}

/**
 * From top to bottom. `board` lies over the board, `start` under the start screen's buttons, and
 * `track` behind a replay's slider.
 */
export type Place =
  'bar' | 'banner' | 'start' | 'board' | 'track' | 'controls' | 'comments' | 'foot';

export interface NamedAction extends Action {
  readonly id: string;
}

export interface MenuAction extends Action {
  /** The element's own action that it stands under. */
  readonly under: 'newGame' | 'help' | 'fullScreen';
}

export interface Choice extends Action {
  readonly detail?: string | undefined;
  /** Those with one title stand in a row under it. */
  readonly group?: string | undefined;
  /** Whether it is the main button, in place of the element's own game. */
  readonly leads?: boolean;
}

/** An ending, on its way through the features. */
export interface EndingCard extends Ending {
  /** What stands above the figures. */
  readonly lead: readonly unknown[];
  readonly remarks: readonly string[];
  /** What has gone wrong. */
  readonly warning?: string;
  /** What comes more naturally than the same again, if anything. */
  readonly next?: NamedAction | undefined;
  readonly actions: readonly NamedAction[];
}

/** What the player should know. It stays until it is closed. */
export interface Notice {
  readonly text: string;
  readonly action?: Action | undefined;
  /** For one that may come in the middle of a move, and so must not shift the board. */
  readonly isBelow?: boolean;
}

/** A game, with all that its element shows of it. */
export interface ElementDefinition<
  G extends GameTypes = GameTypes,
  View extends GameView<G> = GameView<G>,
> extends Definition<G> {
  readonly texts: Texts;
  /** Every attribute, by property name. */
  readonly attributes: Record<string, Attribute>;
  readonly styles: CSSResultGroup;
  readonly features: readonly Feature<G, View>[];
  createView(context: ViewContext<G, string>): View;
}

/** What a game has told its feature of this name, if it has that feature. */
export function givenTo<G extends GameTypes>(
  { features }: ElementDefinition<G>,
  name: string,
): unknown {
  return features.find((feature) => feature.name === name)?.given;
}

/** What the first feature that fills a place puts there. */
export function renderPlace<G extends GameTypes>(
  hooks: readonly Hooks<G>[],
  place: Place,
  inner?: unknown,
): unknown {
  return firstAnswer(hooks, ({ render }) => render?.[place]?.(inner));
}
