// A game's controller and features in Node: no element, no view, and storage in memory.
import { readPage } from '../../components/element/read-page.ts';
import { storageFor } from '../../components/element/saving.ts';
import { Controller } from '../../components/model/controller.ts';
import { Store } from '../../components/platform/storage/store.ts';

const { now } = Date;

/** Call it before each test: an empty browser, at today's date. */
export function newBrowser() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => void (items[key] = text),
    removeItem: (key) => void delete items[key],
  });
  globalThis.localStorage = items;
  Date.now = now;
  delete globalThis.recessGradebook;
}

/** The clock runs on from noon of that day. */
export function setDate(date) {
  const shift = Date.parse(`${date}T12:00Z`) - now();
  Date.now = () => now() + shift;
}

/**
 * Opens a page with one tag on it. To open another is a reload, or a second tab. The controller that
 * it gives also has `store`, `heard` with its events, and `set` for the page's later changes.
 */
export function open(definition, attributes = {}, { place = 'page', link } = {}) {
  const host = Object.assign(new EventTarget(), { id: '', addController() {}, requestUpdate() {} });
  const store = new Store(definition.rules.id);
  const hooks = [];
  const game = new Controller(
    definition,
    storageFor(definition, store, () => place, hooks),
  );
  const context = { host, game, store, locale: {} };
  hooks.push(...definition.features.flatMap((feature) => feature.join?.(context) ?? []));
  const heard = [];
  game.subscribe(({ type, name, detail }) => type === 'event' && heard.push({ name, ...detail }));
  const set = (changes) => {
    attributes = { ...attributes, ...changes };
    game.apply(readPage(definition, new Map(Object.entries(attributes)), link));
  };
  set({});
  return Object.assign(game, { store, heard, set });
}

/** Makes a person's moves, with any replies of the computer. */
export function play(game, ...moves) {
  for (const move of moves) {
    game.catchUp();
    game.begin();
    const { session } = game;
    const { ok, reason } = session.submit(move);
    if (!ok) throw new Error(`${JSON.stringify(move)} was refused: ${reason}`);
    while (session.due) session.advance();
  }
  return game;
}

export function playOut(game, bot) {
  while (!game.session.outcome) play(game, bot(game.session.view(game.session.turn)));
  return game;
}

export const told = (game, event, field) =>
  game.heard.filter(({ name }) => name === event).map((detail) => detail[field]);
