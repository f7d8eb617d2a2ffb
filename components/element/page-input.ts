import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { listen } from '../platform/listener.js';
import type { Definition } from '../model/definition.js';
import type { Translate } from '../platform/texts/texts.js';
import { STUDENT } from '../platform/storage/student.js';
import { attributesOf, readAttribute, type Attribute } from '../platform/attributes.js';
import {
  commentChildren,
  gridChild,
  hasGridPushedOut,
  misspeltSlots,
} from '../platform/children.js';
import { attempt, type PageError } from '../platform/errors.js';
import { forgetLink, linkFor, type Link } from '../platform/links.js';
import { readPageOptions, type PageOptions } from './read-page.js';
import { slipsAmong, watchSlips } from '../platform/slips.js';

const PUSHED_OUT: PageError = {
  code: 'bad-option',
  message:
    'The <pre> below has been pushed out of this tag. In Markdown, write the opening tag alone on ' +
    'one line, after an empty one. In HTML, do not put the tag in a <p>.',
};

/** Marks a game that is only a part of another element's task. */
export const UNGRADED = 'data-recess-ungraded';

/** Gathers attributes, properties, children and the page's address, as they change. */
export class PageInput<G extends GameTypes> implements ReactiveController {
  readonly attributes: Record<string, Attribute>;
  readonly #host: ReactiveElement;
  readonly #definition: Definition<G>;
  readonly #t: Translate<string>;
  readonly #given = new Map<string, unknown>();
  readonly #observer = new MutationObserver(() => this.#touch());
  #link: Link | undefined;
  #linkShown: Link | undefined;
  #stale = true;
  #letters: string | undefined;
  #gridChild: Element | undefined;

  constructor(host: ReactiveElement, definition: Definition<G>, t: Translate<string>) {
    this.#host = host;
    this.#t = t;
    this.#definition = definition;
    this.attributes = attributesOf(definition);
    host.addController(this);
    this.#observer.observe(host, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: ['data-at', 'data-marks'],
    });
    watchSlips(host, Object.keys(this.attributes), () => this.#touch());
    listen(host, window, STUDENT, () => this.#touch());
    listen(host, window, 'hashchange', () => {
      // A jump to one of the page's own anchors must not end a linked game.
      const link = linkFor(host);
      if (opensGame(link) || !location.hash) this.#link = link;
      this.#touch();
    });
  }

  hostConnected(): void {
    this.#touch();
  }

  hostUpdated(): void {
    // A page's listener may have set something during this update, when Lit takes no requests.
    if (this.#stale) this.#host.requestUpdate();
    // A link names its element in a fragment that the browser cannot scroll to by itself.
    if (this.#link === this.#linkShown) return;
    this.#linkShown = this.#link;
    if (this.#link && opensGame(this.#link)) this.#host.scrollIntoView({ block: 'center' });
  }

  /** Whether the first `<pre>` child is the grid, which the styles then hide. */
  get hasPlainGrid(): boolean {
    return this.#gridChild?.localName === 'pre';
  }

  /** For a linked replay that the player has left, so that the same link can be followed again. */
  dropLink(): void {
    if (!this.#link?.replay) return;
    if (linkFor(this.#host).replay) forgetLink();
    this.#link = {};
    this.#touch();
  }

  set(name: string, value: unknown): void {
    if (value === undefined || value === null) this.#given.delete(name);
    else this.#given.set(name, value);
    this.#touch();
  }

  /** What the page gave for one attribute, if that is good. */
  get(name: string): unknown {
    if (!this.#given.has(name)) return undefined;
    return attempt([], () => readAttribute(name, this.attributes[name], this.#given.get(name)));
  }

  /** The page's options, if they may have changed since the last call. */
  take(): PageOptions | undefined {
    const host = this.#host;
    const letters = this.#definition.diagrams?.letters?.(this.#t);
    if (!this.#stale && letters === this.#letters) return undefined;
    this.#stale = false;
    this.#letters = letters;
    const given = new Map(this.#given);
    const errors = [
      ...slipsAmong(host.getAttributeNames(), Object.keys(this.attributes)),
      ...this.#addGrid(given),
      ...(this.get('diagram') ? misspeltSlots(host) : []),
    ];
    if (host.isConnected) this.#link ??= linkFor(host);
    const surroundings = { letters, commentChildren: commentChildren(host), errors };
    const page = readPageOptions(this.#definition, given, this.#link ?? {}, surroundings);
    return host.hasAttribute(UNGRADED) ? { ...page, task: undefined } : page;
  }

  /** A `<pre>` is the grid of a bare `diagram`, or else of the game's option that takes one. */
  #addGrid(given: Map<string, unknown>): PageError[] {
    const option = Object.keys(this.attributes).find(
      (name) => this.attributes[name].type === 'grid',
    );
    const diagram = this.get('diagram');
    const { cells = '' } = this.#definition.diagrams ?? {};
    const grid = diagram || option ? gridChild(this.#host, cells, diagram === true) : undefined;
    this.#hideWrapper(grid?.child);
    if (diagram === true) given.set('diagram', grid?.text || given.get(option ?? '') || true);
    else if (!diagram && option && grid && !given.has(option)) given.set(option, grid.text);
    const lacksGrid = diagram ? given.get('diagram') === true : option && !given.has(option);
    return lacksGrid && hasGridPushedOut(this.#host, cells) ? [PUSHED_OUT] : [];
  }

  /** The styles cannot tell which child holds a `<pre>`, so it is given a slot that is not there. */
  #hideWrapper(child: Element | undefined): void {
    if (this.#gridChild !== child && this.#gridChild?.slot === 'grid') this.#gridChild.slot = '';
    this.#gridChild = child;
    if (child && !this.hasPlainGrid) child.slot = 'grid';
  }

  #touch(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }
}

function opensGame({ replay, challenge, mode }: Link): boolean {
  return !!(replay || challenge || mode);
}
