// A game's controller and features in Node: no element, no view, and storage in memory.
import 'fake-indexeddb/auto';
import { promisifyRequest } from 'idb-keyval';
import { readPage } from '../../components/element/read-page.ts';
import { storageFor } from '../../components/element/saving.ts';
import { addProgress, progressOf } from '../../components/features/history/backup.ts';
import { History } from '../../components/features/history/history.ts';
import { readProgress, writeProgress } from '../../components/features/history/progress-file.ts';
import { firstAnswer } from '../../components/model/keeping.ts';
import { Controller } from '../../components/model/controller.ts';
import { Store } from '../../components/platform/storage/store.ts';
import { written } from './archive.js';

const { now } = Date;
const { put } = IDBObjectStore.prototype;

/** Call it before each test: an empty browser in UTC, at today's date. */
export async function newBrowser() {
  await written();
  await promisifyRequest(indexedDB.deleteDatabase('recess-games'));
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => void (items[key] = text),
    removeItem: (key) => void delete items[key],
  });
  globalThis.localStorage = items;
  globalThis.location = new URL('https://example.org/');
  IDBObjectStore.prototype.put = put;
  Date.now = now;
  process.env.TZ = 'UTC';
  delete globalThis.recessGradebook;
}

/** From now on the database takes nothing, or only so many more rows. */
export function fillDatabase(rows = 0) {
  IDBObjectStore.prototype.put = function (row) {
    if (rows-- > 0) return put.call(this, row);
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

export function fillLocalStorage() {
  Object.getPrototypeOf(localStorage).setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

/** The clock runs on from that time of the player's day. */
export function setDate(date, time = '12:00') {
  const shift = Date.parse(`${date}T${time}`) - now();
  Date.now = () => now() + shift;
}

/**
 * Opens a page with one tag on it. To open another is a reload, or a second tab. The controller that
 * it gives also has `store`, `context`, `hooks`, `history`, `recorder`, `heard` with its events, and `set` for the page's later changes.
 */
export function open(definition, attributes = {}, { place = 'page', link } = {}) {
  const host = Object.assign(new EventTarget(), { id: '', addController() {}, requestUpdate() {} });
  const store = new Store(definition.rules.id);
  const hooks = [];
  const game = new Controller(
    definition,
    storageFor(definition, store, () => place, hooks),
  );
  const offerToWatch = (record) => firstAnswer(hooks, (feature) => feature.watch?.(record));
  const context = { host, game, store, offerToWatch, locale: { t: (key) => key } };
  hooks.push(...definition.features.flatMap((feature) => feature.join?.(context) ?? []));
  const heard = [];
  game.subscribe(({ type, name, detail }) => type === 'event' && heard.push({ name, ...detail }));
  const set = (changes) => {
    attributes = { ...attributes, ...changes };
    game.apply(readPage(definition, new Map(Object.entries(attributes)), link));
  };
  set({});
  const history = hooks.find((feature) => feature instanceof History);
  return Object.assign(game, {
    store,
    context,
    hooks,
    history,
    recorder: history?.recorder,
    heard,
    set,
  });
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

/** My games, newest first. */
export const listed = ({ recorder }) => recorder.archive.latest(recorder.owner, Infinity);

export const tallies = ({ recorder: { archive, owner } }) =>
  archive.tallies(owner.player, owner.tag);

export const progressIn = ({ store, recorder }) =>
  progressOf(store, recorder.archive, recorder.owner.player);

/** The text that Save to a file writes. */
export const save = async (game) => writeProgress(await progressIn(game))[0];

/** What Load a file has added. */
export const load = async ({ store, recorder }, text) =>
  addProgress(store, recorder.archive, recorder.owner.player, await readProgress(new Blob([text])));
