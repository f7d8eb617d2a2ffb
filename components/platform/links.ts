/** Links to the present page that carry something in the fragment, for one element on it. */
import { scopesOf } from './scopes.js';

export interface Link {
  /** A record to watch. */
  replay?: string;
  /** A record with no moves, whose game to play. */
  challenge?: string;
  /** The score that the challenge's sender made. */
  beat?: string;
  /** One of the game's modes. Its form is `#<element>/<mode>`. */
  mode?: string;
  /** The code of an online game. */
  join?: string;
}

/** Tells an element from the others of its kind: by its `id`, else by its order on the page. */
export function placeOf(element: Element): string {
  const places = scopesOf(element).map((scope) => {
    const all = (scope.getRootNode() as ParentNode).querySelectorAll(scope.localName);
    const order = [...all].filter(({ id }) => id === scope.id).indexOf(scope);
    return `${scope.id || scope.localName}${order ? `.${order + 1}` : ''}`;
  });
  return places.reverse().join('.');
}

/** A folder and its `index.html` are one page. */
export function pagePath(): string {
  return location.pathname.replace(/\/index\.html$/, '/');
}

/**
 * Tells a page from the others of its site. Moodle puts a revision in the path of an upload, and it
 * and WordPress serve many pages from one path.
 */
export function pageIdentity(): string[] {
  const path = pagePath().replace(/(mod_\w+\/content)\/\d+/, '$1');
  const query = new URLSearchParams(location.search);
  return [path, ...['id', 'p', 'page_id'].map((name) => query.get(name) ?? '')];
}

export function linkTo(element: Element, link: Link): string {
  const { address, place } = homeOf(element);
  return `${address}#${new URLSearchParams({ in: place, ...link })}`;
}

export function linkToMode(element: Element, mode: string): string {
  const { address, place } = homeOf(element);
  return `${address}#${encodeURIComponent(place)}/${mode}`;
}

/**
 * An empty `data-recess-links` marks a preview, which needs a page further out to be named. The
 * address of a file opens for nobody else, and often holds the player's name.
 */
export function canLinkTo(element: Element): boolean {
  const addresses = namedAddresses(element);
  return /^http/.test(addresses.length === 0 ? pageAddress() : addresses.join(''));
}

/** A preview is not there when its page is opened again, so what holds it names another page. */
function homeOf(element: Element): { address: string; place: string } {
  const address = namedAddresses(element).find(Boolean);
  return address
    ? { address, place: element.localName }
    : { address: pageAddress(), place: placeOf(element) };
}

function namedAddresses(element: Element): string[] {
  return scopesOf(element).flatMap(
    (scope) => scope.closest('[data-recess-links]')?.getAttribute('data-recess-links') ?? [],
  );
}

/** What the page's address holds for this element. */
export function linkFor(element: Element): Link {
  const { in: place, ...link } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (place === placeOf(element)) return link;
  const [named, mode] = location.hash.slice(1).split('/');
  return mode && named === encodeURIComponent(placeOf(element)) ? { mode } : {};
}

/** An element hears this when it should forget the link that it was opened with. */
export const LINK_USED = 'recess-games:link-used';

/** For a link that the player has left, so that the same one can be followed again. */
export function leaveLink(element: Element, kind: keyof Link): void {
  if (linkFor(element)[kind]) forgetLink();
  element.dispatchEvent(new Event(LINK_USED));
}

/** Takes a link that has been used out of the address, or a reload would follow it again. */
export function forgetLink(): void {
  history.replaceState(history.state, '', pageAddress());
}

function pageAddress(): string {
  return location.href.split('#')[0];
}
