/** Fetches scripts when they are needed. They are classic ones, since a page on disk can load no other. */
import { publish, published } from '../../platform/index.js';
import { PYTHON } from '../bot-lab/protocol/index.js';
import { isSingleFile } from './addresses.js';
import { sourceOf } from './release.js';

/** The document's event for the site's notice. Its `detail` is a function that tries again. */
export const LOAD_FAILED = 'site-load-failed';

/** The site and each tool have a copy of this module, so what they share is global. */
const globals = globalThis as {
  recessFileTexts?: Record<string, string>;
  /** A file that has failed has an entry with no promise. */
  recessLoads?: Map<string, Promise<void> | undefined>;
};

/** Runs a file in dist/, once. Rejects if it cannot be fetched, and may then be called again. */
export function loadScript(file: string): Promise<void> {
  const loads = (globals.recessLoads ??= new Map());
  const load = loads.get(file) ?? addScript(file, loads.has(file));
  loads.set(file, load);
  load.catch(() => loads.set(file, undefined));
  return load;
}

/** A tool's script holds the games too, so a tag may be there without its own. */
export async function loadElement(tag: string, file = `${tag}.js`): Promise<void> {
  if (!customElements.get(tag)) await loadScript(file);
  if (customElements.get(tag)) return;
  globals.recessLoads?.set(file, undefined);
  throw new Error(`${file} did not define <${tag}>.`);
}

/** Gives whether `load` succeeded. If not, the site says so, with a button for `retry`. */
export async function loadOrTell(
  load: () => Promise<unknown>,
  retry: () => unknown = () => loadOrTell(load),
): Promise<boolean> {
  try {
    await load();
    return true;
  } catch {
    document.dispatchEvent(new CustomEvent(LOAD_FAILED, { detail: retry }));
    return false;
  }
}

/** Until the script puts its runtime there, a promise tells the lab to wait for it. */
export function loadPython(): void {
  if (published(PYTHON)) return;
  // The lab itself says that there is no Python.
  const giveUp = (): unknown => published(PYTHON) === arrival && publish(PYTHON, undefined);
  const arrival: Promise<unknown> = Promise.resolve('python.js')
    .then(loadScript)
    .then(giveUp, giveUp);
  publish(PYTHON, arrival);
}

/**
 * The text of a built file, or `undefined` if it is out of reach. A page on disk can fetch nothing,
 * so the build gives each file a script that hands its text over. offline.html has them inside it.
 */
export async function textOfFile(name: string): Promise<string | undefined> {
  if (!globals.recessFileTexts?.[name]) await loadScript(`texts/${name}.js`).catch(() => {});
  return globals.recessFileTexts?.[name];
}

function addScript(file: string, isRetry: boolean): Promise<void> {
  const script = document.createElement('script');
  const text = isSingleFile() && globals.recessFileTexts?.[file];
  return new Promise((resolve, reject) => {
    script.onload = (): void => resolve();
    script.onerror = (): void => reject(new Error(`${file} could not be loaded.`));
    document.head.append(Object.assign(script, text ? { text } : sourceOf(file, isRetry)));
    if (text) resolve();
  });
}
