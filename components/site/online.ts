import { isOutdated, loadScript } from '../tools/site-page/index.js';
import { holdsWork } from './releases.js';

/** If the script does not come, the game says so. A reload keeps the game, and an invitation in the address. */
export async function loadOnline(): Promise<void> {
  try {
    await loadScript('online.js');
  } catch {
    if (!holdsWork() && (await isOutdated())) location.reload();
  }
}
