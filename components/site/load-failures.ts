/** One notice, above the page, for the scripts that could not be loaded. */
import { isOutdated, LOAD_FAILED } from '../tools/site-page/index.js';
import { labelled } from './labels.js';
import { holdsWork } from './releases.js';

const retries = new Set<() => unknown>();
const notice = Object.assign(document.createElement('p'), { className: 'notice' });
notice.setAttribute('role', 'alert');

export function tellOfFailures(): void {
  document.addEventListener(LOAD_FAILED, async (event) => {
    retries.add((event as CustomEvent).detail);
    if (!(await isOutdated())) show('unreachable', retry);
    else if (holdsWork()) show('outdated', () => location.reload());
    else location.reload();
  });
}

export function clearFailures(): void {
  retries.clear();
  notice.remove();
}

function retry(): void {
  const waiting = [...retries];
  clearFailures();
  for (const again of waiting) again();
}

function show(key: 'unreachable' | 'outdated', onclick: () => void): void {
  // The visitor has gone on to another page.
  if (retries.size === 0) return;
  notice.replaceChildren(labelled('span', key), labelled('button', `${key}.action`, { onclick }));
  document.querySelector('main')?.prepend(notice);
}
