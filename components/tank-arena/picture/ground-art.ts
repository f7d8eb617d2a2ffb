import { roll } from '../../../games/tanks/dice.js';
import { ICONS } from '../../ui/buttons.js';
import { INK, type Art, type Strokes } from './pen.js';
import { PLAYER_COLORS } from './piece-art.js';

const SIDE = 192;

/** Whatever crosses one edge comes back at the other, so copies of it join with no seam. */
export const BACKGROUND: Art<[maze: boolean]> = {
  size: SIDE,
  draw(pen, maze) {
    const pattern = { dice: 1 };
    pen.box(maze ? '#232937' : '#27493f', -SIDE, -SIDE, 2 * SIDE, 2 * SIDE);
    for (let index = 0; index < 110; index++) {
      const [x, y, size] = [SIDE, SIDE, 30].map((limit) => roll(pattern, limit));
      const draw = (): void => {
        if (index < 26)
          pen.box(index % 2 ? '#ffffff07' : '#0000000e', -30, -20, 24 + size, 20 + size / 2, 10);
        else if (index % 3) pen.disc(index % 2 ? '#fff2' : '#0003', 0, 0, 0.5 + size / 40);
        else if (!maze) pen.path('#4a8060', 'M-1.5 0l-1-2M0 0v-3m1.5 3 1-2', 0.8);
      };
      for (const left of [x, x - SIDE])
        for (const top of [y, y - SIDE]) pen.at(left, top, 1, 0, draw);
    }
  },
};

const BRICKS = [0, 1, 2, 3].flatMap((row) =>
  [0, 8, 16].map((along) => ({ row, x: (row % 2) * 4 - 11.7 + along, y: row * 4 - 7.7 })),
);

/** A tile, by its character on a map. */
export const TERRAIN: Art<[character: string], Strokes> = {
  size: 16,
  draw(pen, character) {
    const fill = (color: string): void => pen.box(color, -8, -8, 16, 16);
    if (character === '#') {
      fill('#4d261e');
      // A colour at a time, which a pen can draw as one shape.
      for (const shade of [0, 8]) {
        for (const { x, y, row } of BRICKS)
          if (((row + x) & 8) === shade)
            pen.box(shade ? '#c8623a' : '#b9552f', x, y, 7.4, 3.4, 0.5);
      }
      for (const { x, y } of BRICKS) pen.box('#fff3', x, y, 7.4, 0.9, 0.5);
    } else if (character === '@') {
      fill('#4d586c');
      pen.box('#dbe3ee', -7.5, -7.5, 14.4, 14.4, 1);
      pen.box('#9eabbf', -6.5, -6.5, 14, 14, 1);
      // Firefox's canvas draws no stroke of no length.
      pen.path('#66738a', 'M-4-4h.1M5-4h.1M-4 5h.1M5 5h.1', 1.8);
    } else if (character === '_') {
      fill('#a9d3e8');
      pen.path('#fffc', 'M-6-1l5-5M-3 2l4-4M2 6l4-4', 0.8);
    } else if (character === '~') {
      fill('#2167b8');
      pen.path('#8fd0ff', 'M-7-4q1.5 2 3 0t3 0M0 4q1.5 2 3 0t3 0', 0.9);
    } else {
      pen.box('#17532e', -8, -8, 16, 16, 3);
      for (const [x, y] of [
        [-3.6, -3.6],
        [3.8, -3],
        [-3, 3.8],
        [3.6, 3.6],
      ]) {
        pen.disc('#2a8743', x, y, 4.2);
        pen.disc('#56b85a', x - 1, y - 1.2, 2);
      }
    }
  },
};

export const BASE: Art<[lost: boolean], Strokes> = {
  size: 18,
  draw(pen, lost) {
    pen.plate(lost ? '#555b69' : '#2450c8', -7.2, 14.4, 14.4, 3);
    pen.at(-6.6, -7.2, 0.58, 0, () => {
      if (!lost) pen.path(PLAYER_COLORS[0], ICONS.flag);
      pen.path(lost ? INK : '#fff', lost ? ICONS.close : ICONS.flag, 2);
    });
  },
};
