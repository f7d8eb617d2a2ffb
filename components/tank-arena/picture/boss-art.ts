import type { BossKind } from '../../../games/tanks/pieces.js';
import { INK, type Art, type Strokes } from './pen.js';
import { drawTracks, HALO } from './piece-art.js';

/** A hull's outline, facing up, and the lines on it: a bomb's tube, a horned plough, a spiked star. */
export const BOSS_LOOKS: Record<BossKind, { color: string; shape: string; lines: string }> = {
  mortar: {
    color: '#8fc04a',
    shape: 'M-7-13H7l6 6V9l-6 6H-7l-6-6V-7z',
    lines: 'M0-8a9 9 0 1 0 .1 0M0-5a6 6 0 1 0 .1 0M-8 12H8',
  },
  ram: {
    color: '#ff7a3d',
    shape: 'M-16-18l7 6 9-6 9 6 7-6v13l-6 3v17h-20V-2l-6-3z',
    lines: 'M-12-6L0-12l12 6M-6 9H6M-6 12H6',
  },
  storm: {
    color: '#8f9dff',
    shape: 'M0-18l5 9 10-5-5 10 8 5-8 5 5 10-10-5-5 7-5-7-10 5 5-10-8-5 8-5-5-10 10 5z',
    lines: 'M0-7l8 8-8 8-8-8zM0-13v6M-13 1h5M13 1H8',
  },
};

/** Its eye glows while it strikes. */
export const BOSS: Art<
  [kind: BossKind, quarters: number, frame: number, strikes: boolean],
  Strokes
> = {
  size: 40,
  draw(pen, kind, quarters, frame, strikes) {
    const { color, shape, lines } = BOSS_LOOKS[kind];
    pen.at(0, 0, 2, quarters, () => drawTracks(pen, frame));
    pen.at(0, 0, 1, quarters, () => {
      pen.path(INK, shape, 2.4);
      pen.path(color, shape);
      pen.path(INK, lines, 1.3);
      pen.disc(INK, 0, 1, 4.4);
      pen.disc(strikes ? '#fff' : '#ff3b30', 0, 1, strikes ? 3.6 : 2.2);
    });
  },
};

export const BOSS_SHIELD: typeof HALO = {
  size: 2 * HALO.size,
  draw: (pen, ...look) => pen.at(0, 0, 2, 0, () => HALO.draw(pen, ...look)),
};
