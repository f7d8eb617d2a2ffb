/** The site's large scripts, which it fetches only when a visitor needs them. */
import { PYTHON } from '../tools/bot-lab/protocol.js';
import { publish, published } from '../platform/between-scripts.js';
import { downloadAddress } from './addresses.js';

const globals = globalThis as { recessFileTexts?: Record<string, string> };
let lab: Promise<void> | undefined;

export function loadLab(): Promise<void> {
  return (lab ??= customElements.get('bot-lab') ? Promise.resolve() : loadScript('bot-lab.js'));
}

/** Until the script puts its runtime there, a promise tells the lab to wait for it. */
export function loadPython(): void {
  if (published(PYTHON)) return;
  const arrival = loadScript('python.js').then(() => {
    if (published(PYTHON) === arrival) publish(PYTHON, undefined);
  });
  publish(PYTHON, arrival);
}

/** Settles when the script has run, or could not be fetched. */
export function loadScript(file: string): Promise<void> {
  const script = document.head.appendChild(document.createElement('script'));
  return new Promise((resolve) => {
    script.onload = script.onerror = (): void => resolve();
    script.src = downloadAddress(file);
  });
}

/**
 * The text of a built file, or `undefined` if it is out of reach. A page on disk can fetch nothing,
 * so the build gives each file a script that hands its text over. offline.html has them inside it.
 */
export async function textOfFile(name: string): Promise<string | undefined> {
  if (!globals.recessFileTexts?.[name]) await loadScript(`texts/${name}.js`);
  return globals.recessFileTexts?.[name];
}

/** For a script that offline.html must be able to run with no file beside it. */
export async function runFromText(name: string): Promise<void> {
  const text = await textOfFile(name);
  if (text) document.head.appendChild(document.createElement('script')).text = text;
}
