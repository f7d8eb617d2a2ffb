/** Links to the present page that carry a record in the fragment, for one element on it. */
import { scopesOf } from './controllers/locale.js';

export interface Links {
  replay?: string;
  challenge?: string;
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

export function linkTo(element: Element, kind: keyof Links, record: string): string {
  const fragment = new URLSearchParams({ in: placeOf(element), [kind]: record });
  return `${location.href.split('#')[0]}#${fragment}`;
}

/** The records that the page's address holds for this element. */
export function linkedRecords(element: Element): Links {
  const {
    in: place,
    replay,
    challenge,
  } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return place === placeOf(element) ? { replay, challenge } : {};
}
