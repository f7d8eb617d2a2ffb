/** The script of the manual's pages. They can be read without it. */
import { applyTheme } from '../theme.js';
import { addCopyButton } from './copy-button.js';
import { Search } from './search.js';

/** Its own address, from which the pages are found. */
const { src } = document.currentScript as HTMLScriptElement;

applyTheme();
document.addEventListener('DOMContentLoaded', () => {
  document.querySelectorAll('.sample').forEach(addCopyButton);
  new Search(document.querySelector('[role=search]') as HTMLFormElement, src).listen();
  revealCurrentPage();
});
addEventListener('load', keepOffline);

/** Only the published pages have a manifest. As on the site, an insecure one does without. */
function keepOffline(): void {
  if (!document.querySelector('link[rel=manifest]')) return;
  navigator.serviceWorker?.register(new URL('../../service-worker.js', src)).catch(() => undefined);
}

/** Beside the text, the contents scroll by themselves. */
function revealCurrentPage(): void {
  const link = document.querySelector<HTMLElement>('#contents [aria-current]');
  if (link) link.closest('nav')?.scrollTo({ top: link.offsetTop - innerHeight / 3 });
}
