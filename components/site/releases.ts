/** Keeps the published site for use offline, and moves an open page on to a new release. */
import { currentRoute, PAGES } from './routes.js';

export function followReleases(): void {
  // Only the published page has a manifest, so a developer never meets a stale copy.
  if (!document.querySelector('link[rel=manifest]')) return;
  // An insecure or sandboxed page has no service worker, and works as before while it is online.
  startWorker().catch(() => undefined);
}

async function startWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  // The first worker brings the release that this page already runs.
  let hasWorker = !!serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) {
      addEventListener('hashchange', reloadIfIdle);
      reloadIfIdle();
    }
    hasWorker = true;
  });
  const registration = await serviceWorker.register('service-worker.js');
  // A browser looks for a release when a page loads, but an installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** A tool that has been opened holds work that is not saved. */
export function holdsWork(): boolean {
  return [PAGES.embed, PAGES.lab, PAGES.grade].some((tag) => document.querySelector(tag));
}

/** A game would be interrupted. */
function reloadIfIdle(): void {
  const { page, game } = currentRoute();
  if (page === 'play' && !game && !holdsWork()) location.reload();
}
