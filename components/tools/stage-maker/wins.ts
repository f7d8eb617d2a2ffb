/** The author's best win of each maze. Each has a slot of its own, so that no edit or tab loses one. */
import type { Grid } from '../../../games/core/grid.js';
import { parseRecord, writeRecord } from '../../../games/core/record.js';
import type { Link, Slot } from '../../platform/index.js';
import { isOnDisk, pageAddress, siteStore, STAGE_MAKER } from '../site-page/index.js';

export interface Win {
  /** The game that was won, with no moves. */
  readonly challenge: string;
  readonly score: number;
}

const slotOf = (maze: Grid): Slot<Win> => siteStore.open(`stage-win:${maze.join('/')}`, readWin);

export function winOf(maze: Grid): Win | undefined {
  return slotOf(maze).value;
}

export function keepWin(maze: Grid, record: string, score: number): void {
  const slot = slotOf(maze);
  if (slot.value && slot.value.score >= score) return;
  const { runs, ...header } = parseRecord(record);
  slot.save({ challenge: writeRecord(header, [], 1), score } satisfies Win);
}

/**
 * It leaves out the author's language and theme, since the friend has their own. From disk it is
 * only the fragment, for the friend's own copy.
 */
export function linkTo({ challenge, score }: Win): string {
  const link = { challenge, beat: `${score}` } satisfies Link;
  return `${isOnDisk() ? '' : pageAddress()}#${new URLSearchParams({ in: STAGE_MAKER.game, ...link })}`;
}

function readWin(data: unknown): Win {
  const { challenge, score } = data as Win;
  parseRecord(challenge);
  if (!Number.isInteger(score)) throw new TypeError('Not a score');
  return { challenge, score };
}
