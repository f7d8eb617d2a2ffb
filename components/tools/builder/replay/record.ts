/** What the builder needs to know of a pasted record. */
import { attempt } from '../../../../games/core/errors.js';
import { openRecord } from '../../../../games/core/open-record.js';
import { findRecord } from '../../../../games/core/record.js';
import { GAMES } from '../../../games.js';

interface PastedRecord {
  /** Without the link, line breaks or words that it came with. */
  readonly text: string;
  /** The game's tag. */
  readonly game: string;
  readonly options: object;
  readonly steps: number;
}

/** It is asked for at each keystroke, and a long game takes a while to open. */
let last: { pasted: string; record: PastedRecord | undefined } | undefined;

/** `undefined` for a bad one, whose fault the preview tells. */
export function recordIn(pasted = ''): PastedRecord | undefined {
  if (!pasted) return undefined;
  if (last?.pasted !== pasted) last = { pasted, record: attempt([], () => open(pasted)) };
  return last.record;
}

function open(pasted: string): PastedRecord {
  const games = [...GAMES.values()].map(({ rules }) => rules);
  const { rules, options, length, stride } = openRecord(games, pasted);
  return { text: findRecord(pasted), game: rules.id, options, steps: Math.ceil(length / stride) };
}
