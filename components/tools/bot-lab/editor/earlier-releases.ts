/** The drafts that releases 1.0 and 1.1 kept for a lab by its place on a page, whatever its task. */
import { digest } from '../../../../games/core/text.js';
import type { Draft, Homework, Work } from '../../../features/assignment/index.js';
import { pagePath, placeOf, type Store } from '../../../platform/index.js';
import type { CodeLanguage } from '../protocol/index.js';

/** The time of a draft of 1.0, which noted none. */
export const UNDATED = 1;

/** The id of the draft that was in the editor. */
const INHERITED = 'inherited';

interface Stored extends Draft {
  /** The name of the starter that opens it. One that was set aside has none, nor one of 1.0. */
  readonly starter: unknown;
}

/** Names the lab, its page, its game and its language. Kept runs are still stored under it. */
export function labKey(lab: Element, game: string, language: CodeLanguage): string {
  return digest([pagePath(), placeOf(lab), game, language]);
}

/**
 * Moves this starter's draft into the student's work, with those that were set aside. Gives the
 * drafts that stay behind, for other starters.
 */
export function migrateDrafts(
  store: Store,
  homework: Homework,
  { game, language, starter }: { game: string; language: CodeLanguage; starter: string },
): Draft[] {
  const list = `draft:${labKey(homework.element, game, language)}`;
  const stored = store.list(list, readStored);
  const ofFirst = language === 'javascript' ? firstReleaseNames(homework.element, game) : [];
  const asides = stored
    .filter((draft) => !draft.starter)
    .map(({ text }) => `aside-${digest(text)}`);
  const slots = [...[starter, ...asides].map((name) => `${list}:${name}`), ...ofFirst].map((name) =>
    store.open(name, readStored),
  );
  const found = slots.flatMap(({ value }) => value ?? []);
  // A draft of 1.0 suits any starter, unless there has been an edit since.
  const current =
    slots[0].value ?? (stored.length > 0 ? undefined : found.find(({ text }) => text));
  if (!current) return [...stored, ...found];
  const time = Math.max(...found.map((draft) => draft.time)) + 1;
  const drafts = found.map((draft) =>
    draft === current ? { ...draft, id: INHERITED, time } : draft,
  );
  if (homework.inherit({ drafts, time })) for (const slot of slots) slot.remove();
  return stored.filter((draft) => draft.starter && draft.starter !== starter);
}

export function isInherited({ drafts, closed }: Work): boolean {
  return INHERITED in closed || drafts.some(({ id }) => id === INHERITED);
}

/** 1.0 kept a draft for each spelling of the address. */
function firstReleaseNames(lab: Element, game: string): string[] {
  const page = pagePath();
  const paths = new Set([location.pathname, page, page.replace(/\/$/, '/index.html')]);
  return [...paths].map((path) => `draft:${digest([path, placeOf(lab), game])}`);
}

function readStored(data: unknown): Stored {
  const { code: text, time, starter } = data as Record<string, unknown>;
  if (text !== null && typeof text !== 'string') throw new TypeError('A draft must be text.');
  return { id: digest(text), text, starter, time: new Date(Number(time)).getTime() || UNDATED };
}
