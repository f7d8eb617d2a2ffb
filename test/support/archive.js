import { Archive } from '../../components/features/history/archive.ts';
import { Store } from '../../components/platform/storage/store.ts';

/** Waits until every element's games have been written, or refused. */
export const written = () => new Archive(new Store('nothing')).settle();
