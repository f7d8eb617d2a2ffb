/** What moves or can be taken. Whatever differs in colour differs in shape too. */
import type { BossKind, TankKind } from '../../../games/tanks/pieces.js';
import type { PickupKind, Warning } from '../../../games/tanks/types.js';
import { INK, type Art, type Strokes } from './pen.js';

export const PLAYER_COLORS = ['#ffd23e', '#5fe6c8'];
const DANGER = '#ff6b5b';

export type GunKind = Exclude<TankKind, BossKind>;

/** Colour; the hull's width; the turret's width and roundness; the barrel's width. */
export const BUILDS: Record<GunKind, [string, number, number, number, number]> = {
  player: [PLAYER_COLORS[0], 9, 7.4, 3.7, 2],
  basic: [DANGER, 9, 6, 0.6, 2],
  fast: ['#c79bff', 5.5, 3.6, 1.8, 1.2],
  gunner: ['#ff9ccb', 9, 7, 2, 4.4],
  armored: ['#b4c2d4', 13, 8.6, 0.6, 3],
  raider: ['#ffa12e', 7, 5, 2.5, 2],
};

/** `rank` is a player's stars, or an enemy's armour. */
export const TANK: Art<
  [kind: GunKind, player: number | null, quarters: number, frame: number, rank: number],
  Strokes
> = {
  size: 20,
  draw(pen, kind, player, quarters, frame, rank) {
    const [paint, hull, turret, roundness, barrel] = BUILDS[kind];
    const color = player ? PLAYER_COLORS[player] : paint;
    pen.box('#0005', -7, -6, 16, 15.5, 3);
    pen.at(0, 0, 1, quarters, () => {
      drawTracks(pen, frame);
      if (kind === 'raider') pen.path(color, 'M-7-3 0-8.6 7-3', 2.4);
      pen.plate(color, -4.4, hull, 11.4, 1.5);
      pen.box('#0003', -hull / 2, 0, hull, 7, 1.5);
      pen.plate('#eef2f8', -9.3, barrel + (player === null ? 0 : rank / 2), 9, 0.4);
      if (kind === 'gunner') pen.path(INK, 'M0-9V0', 1);
      pen.plate(color, 1.4 - turret / 2, turret, turret, roundness);
      // A player's number stays upright.
      if (player !== null)
        pen.at(0, 1.4, 1, -quarters, () => pen.text(INK, `${player + 1}`, 5.5, color));
      else for (let pip = 0; pip < rank; pip++) pen.disc(INK, (pip - (rank - 1) / 2) * 2, 1.6, 0.8);
    });
  },
};

export function drawTracks(pen: Strokes, frame: number): void {
  for (const x of [-8, 3.6]) {
    pen.box(INK, x, -6.4, 4.4, 14.6, 1.6);
    for (let link = 0; link < 5; link++) {
      pen.box('#8791a6', x + 0.7, -3.9 + link * 2.6 - frame * 0.65, 3, 1.2, 0.4);
    }
  }
}

export const SHELL: Art<[player: number | null, quarters: number]> = {
  size: 20,
  draw(pen, player, quarters) {
    const color = PLAYER_COLORS[player ?? -1] ?? DANGER;
    pen.at(0, 0, 1, quarters, () => {
      pen.path(`${color}77`, 'M-2 0H2L0 10z');
      if (player !== null) return pen.plate(color, -2.6, 2.6, 5.2, 1.3);
      pen.plate(color, -2.2, 4.4, 4.4, 2.2);
      pen.disc('#fff', 0, 0, 1.2);
    });
  },
};

/** A turning ring: a shield, or the mark of an enemy that carries a pickup. */
export const HALO: Art<[color: string, frame: number]> = {
  size: 26,
  draw(pen, color, frame) {
    pen.disc(`${color}33`, 0, 0, 11.5);
    for (let arc = 0; arc < 4; arc++) {
      pen.at(0, 0, 1, arc + frame / 8, () =>
        pen.path(color, 'M0-11.5a11.5 11.5 0 0 1 10 5.8', 1.2),
      );
    }
  },
};

/** It closes in as its time runs out, or a blast's fills. A stray shell's points the way that it will fly. */
export const WARNING: Art<[kind: Warning['kind'], quarters: number, framesLeft: number]> = {
  size: 32,
  draw(pen, kind, quarters, framesLeft) {
    if (kind === 'blast') {
      const half = Math.max(1, 7.5 - framesLeft / 3.5);
      pen.box(`${DANGER}55`, -7.5, -7.5, 15, 15, 2);
      pen.box(`${DANGER}bb`, -half, -half, 2 * half, 2 * half, 2);
      return pen.path('#fff', 'M-2-2l4 4m0-4-4 4', 1);
    }
    const reach = (kind === 'tank' ? 7 : 4) + framesLeft / 2;
    pen.disc(`${DANGER}44`, 0, 0, reach);
    for (let corner = 0; corner < 4; corner++) {
      pen.at(0, 0, 1, corner, () => pen.path(DANGER, `M${reach - 3} ${reach}h3v-3`, 1.4));
    }
    if (kind === 'tank') pen.text('#fff', '!', 10);
    else pen.at(0, 0, 1, quarters, () => pen.path('#fff', 'M0 3v-6m-3 3 3-3 3 3', 1.4));
  },
};

/** The length of a chain of kills, over the sixteenths of its time that are left. */
export const CHAIN: Art<[length: number, sixteenths: number]> = {
  size: 32,
  draw(pen, length, sixteenths) {
    pen.text(PLAYER_COLORS[0], `×${length}`, 12);
    pen.plate(PLAYER_COLORS[0], 7, sixteenths * 1.4, 2);
  },
};

/** Stroked in a 24 x 24 box, like every icon, so that the help can show them too. */
export const PICKUP_ICONS: Record<PickupKind, string> = {
  star: 'M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
  shield: 'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  freeze: 'M12 3v18M4 7l16 10M4 17 20 7',
  fortify: 'M4 20V5h4v4h8V5h4v15zm8 0v-5',
  bomb: 'M15 9a7 7 0 1 0 .1.1l4-5 2 2',
  life: 'M12 20C-4 9 8 0 12 8c4-8 16 1 0 12',
};

export const PICKUP: Art<[kind: PickupKind]> = {
  size: 18,
  draw(pen, kind) {
    pen.plate('#fff', -7.4, 14.8, 14.8, 4);
    pen.at(-6, -6, 0.5, 0, () => pen.path('#2450c8', PICKUP_ICONS[kind], 3));
  },
};
