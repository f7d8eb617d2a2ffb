import { Store } from '../../platform/storage/store.js';

/** What the demo site remembers of a visitor's choices. */
export const siteStore = new Store('site');
siteStore.enabled = true;
