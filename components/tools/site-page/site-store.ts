import { Store } from '../../platform/index.js';

/** What the demo site remembers of a visitor's choices. */
export const siteStore = new Store('site');
siteStore.enabled = true;
