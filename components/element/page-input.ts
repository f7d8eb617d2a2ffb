import type { ReactiveController, ReactiveElement } from 'lit';
import { attempt } from '../../games/core/errors.js';
import type { GameTypes } from '../../games/core/rules.js';
import type { Page } from '../model/page.js';
import { gridAttribute, readAttribute } from '../platform/attributes.js';
import { gridChild, hasGridPushedOut, hasWordsPushedOut } from '../platform/children.js';
import type { PageError } from '../platform/errors.js';
import { LINK_USED, linkFor, type Link } from '../platform/links.js';
import { listen } from '../platform/listener.js';
import { slipsAmong } from '../platform/slips.js';
import { STUDENT } from '../platform/storage/student.js';
import { LANGUAGE_PACKS } from '../platform/texts/catalog.js';
import { Locale } from '../platform/texts/locale.js';
import type { ElementDefinition } from './feature.js';
import { readPage } from './read-page.js';

const PUSHED_OUT: PageError = {
  code: 'bad-option',
  message:
    'What was inside this tag has been pushed out of it. Put <div> on a line before the tag and ' +
    '</div> on a line after it, with no empty line between the two, and no <p> round them.',
};

/** Gathers attributes, properties, children, the language and the page's address, as they change. */
export class PageInput<G extends GameTypes> implements ReactiveController {
  readonly locale: Locale;
  readonly #host: ReactiveElement;
  readonly #definition: ElementDefinition<G>;
  readonly #given: ReadonlyMap<string, unknown>;
  #link: Link | undefined;
  #linkShown: Link | undefined;
  #stale = true;
  #language: string | undefined;
  #gridChild: Element | undefined;

  constructor(
    host: ReactiveElement,
    definition: ElementDefinition<G>,
    given: ReadonlyMap<string, unknown>,
  ) {
    this.#host = host;
    this.#definition = definition;
    this.#given = given;
    this.locale = new Locale(host, definition.texts);
    host.addController(this);
    for (const type of [STUDENT, LANGUAGE_PACKS]) listen(host, window, type, () => this.touch());
    listen(host, window, 'hashchange', () => {
      // A jump to one of the page's own anchors must not end a linked game.
      const link = linkFor(host);
      if (opensGame(link) || !location.hash) this.#link = link;
      this.touch();
    });
    listen(host, host, LINK_USED, () => {
      this.#link = {};
      this.touch();
    });
  }

  hostConnected(): void {
    this.touch();
  }

  hostUpdated(): void {
    // A page's listener may have set something during this update, when Lit takes no requests.
    if (this.#stale) this.#host.requestUpdate();
    // A link names its element in a fragment that the browser cannot scroll to by itself.
    if (this.#link === this.#linkShown) return;
    this.#linkShown = this.#link;
    if (this.#link && opensGame(this.#link)) this.#host.scrollIntoView({ block: 'center' });
  }

  touch(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  /** What the page gave for one attribute, if that is good. */
  get(name: string): unknown {
    if (!this.#given.has(name)) return undefined;
    const kind = this.#definition.attributes[name];
    return attempt([], () => readAttribute(name, kind, this.#given.get(name)));
  }

  /** The page, if it may have changed since the last call. */
  take(): Page | undefined {
    const element = this.#host;
    const { locale } = this;
    // The language decides how the names of cells are read.
    locale.refresh();
    if (!this.#stale && locale.language === this.#language) return undefined;
    this.#stale = false;
    this.#language = locale.language;
    const given = new Map(this.#given);
    const errors = [
      ...slipsAmong(element.getAttributeNames(), Object.keys(this.#definition.attributes)),
      ...this.#addGrid(given),
    ];
    if (element.isConnected) this.#link ??= linkFor(element);
    return readPage(this.#definition, given, this.#link, { element, text: locale.named, errors });
  }

  /** A `<pre>` is the grid of a bare attribute that shows one, or else of the game's option that takes one. */
  #addGrid(given: Map<string, unknown>): PageError[] {
    const [picture, pictured] = gridAttribute(this.#definition.attributes, 'diagram');
    const [option, optional] = gridAttribute(this.#definition.attributes, 'grid');
    const shown = picture && this.get(picture);
    const cells = (shown ? pictured : optional) ?? '';
    const isWanted = shown ? shown === true : !!option && !given.has(option);
    const found = shown || option ? gridChild(this.#host, cells, shown === true) : undefined;
    // Beside a grid in an attribute, any other text is the page's own.
    const grid = isWanted || found?.isLikely ? found : undefined;
    this.#hide(grid?.child);
    if (shown === true) given.set(picture, grid?.text || given.get(option) || true);
    else if (isWanted && grid) given.set(option, grid.text);
    const lacksGrid = shown ? given.get(picture) === true : option && !given.has(option);
    const isSplit =
      (lacksGrid && hasGridPushedOut(this.#host, cells)) || hasWordsPushedOut(this.#host);
    return isSplit ? [PUSHED_OUT] : [];
  }

  /** The child that is the grid is given a slot that is not there. */
  #hide(child: Element | undefined): void {
    if (this.#gridChild !== child && this.#gridChild?.slot === 'grid') this.#gridChild.slot = '';
    this.#gridChild = child;
    if (child) child.slot = 'grid';
  }
}

function opensGame({ replay, challenge, mode }: Link): boolean {
  return !!(replay || challenge || mode);
}
