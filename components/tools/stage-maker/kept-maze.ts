import type { ReactiveControllerHost } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import { readOption } from '../../../games/core/options.js';
import { MAP_GRID } from '../../../games/tanks/maps.js';
import { listen, type Slot } from '../../platform/index.js';
import { Edits } from '../painter/index.js';
import { siteStore } from '../site-page/index.js';
import { FIRST_MAZE } from './stage.js';

/** Undo outlasts a reload, or a stray stroke could lock a link for good. */
const KEPT_EDITS = 50;

const openSlot = (): Slot<Grid[]> => siteStore.open('stage', readTrail);

/** The maze between visits. What another tab paints comes as one more edit, which can be undone. */
export class KeptMaze {
  readonly edits: Edits<Grid>;
  /** As this tab last read or wrote it. */
  #stored: Grid;

  constructor(host: ReactiveControllerHost) {
    this.edits = new Edits(host, ...(openSlot().value ?? [FIRST_MAZE]));
    this.#stored = this.edits.draft;
    host.addController({ hostUpdate: () => this.#save() });
    // A tab that the browser has put to sleep hears of no change.
    for (const type of ['storage', 'focus', 'pageshow'])
      listen(host, window, type, () => this.#takeUp());
  }

  #save(): void {
    const { draft, trail } = this.edits;
    if (`${draft}` === `${this.#stored}`) return;
    this.#stored = draft;
    openSlot().save(trail.slice(-KEPT_EDITS));
  }

  #takeUp(): void {
    const maze = openSlot().value?.at(-1);
    if (maze && `${maze}` !== `${this.#stored}`) this.edits.change((this.#stored = maze));
  }
}

function readTrail(data: unknown): Grid[] {
  const [first, ...later] = data as unknown[];
  return [first, ...later].map(readMaze);
}

function readMaze(data: unknown): Grid {
  const maze = readOption('map', { type: 'grid', ...MAP_GRID }, data) as Grid;
  // No brush paints a second base or start, so no message tells of one.
  if (/([B12]).*\1/.test(`${maze}`)) throw new TypeError('Not a painted maze');
  return maze;
}
