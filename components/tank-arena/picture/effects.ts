import { Sprite } from '../../../games/sprites/sprite.js';
import { World } from '../../../games/sprites/world.js';
import type { TanksEvent } from '../../../games/tanks/types.js';
import { DIRECTIONS, square, stepX, stepY } from '../../../games/tanks/units.js';
import { BOSS_LOOKS } from './boss-art.js';
import type { Art } from './pen.js';
import { BUILDS, PLAYER_COLORS, type GunKind } from './piece-art.js';

/** Every effect runs once through this many frames. */
const FRAMES = 8;
/** A crowded field gets no more effects than this at once. */
const MOST = 300;
const FLAME = ['#fff', '#ffe66b', '#ffa12e', '#f0502d'];

type EffectArt = Art<[frame: number, detail: string]>;

export const BLAST: EffectArt = {
  size: 44,
  draw(pen, frame) {
    pen.context.globalAlpha = Math.min(1, (FRAMES - frame) / 3);
    // Outer flames first; the hotter cores burn out sooner.
    for (let heat = 3; heat >= frame / 2 - 0.5 && heat >= 0; heat--) {
      for (let lobe = 0; lobe < 7; lobe++) {
        const reach = ((3 + frame * 1.3 + (lobe % 3)) * (heat + 1)) / 4;
        const radius = 2.5 + heat * 1.3 - Math.abs(frame - 3) / 2;
        pen.at(0, 0, 1, (lobe * 4) / 7 + heat, () => pen.disc(FLAME[heat], reach, 0, radius));
      }
    }
  },
};

/** A blast that keeps to its tile, so that the ground beside it is seen to be safe. */
const BURST: EffectArt = {
  size: 24,
  draw: (pen, ...look) => pen.at(0, 0, 0.55, 0, () => BLAST.draw(pen, ...look)),
};

export const FLASH: EffectArt = {
  size: 20,
  draw(pen, frame, facing) {
    const flame = 'M0 1l-6-4 4 0 2-6 2 6 4 0z';
    const quarters = DIRECTIONS.findIndex((direction) => direction === facing);
    pen.at(0, 0, 1 - frame / 10, quarters, () => pen.path(FLAME[2], flame, 1.5));
    pen.at(0, 0, 0.8 - frame / 10, quarters, () => pen.path(FLAME[0], flame));
  },
};

const CHIP: EffectArt = {
  size: 5,
  draw: (pen, frame, color) =>
    pen.at(0, 0, 1 - frame / 11, frame / 3, () => pen.box(color, -1.3, -1.3, 2.6, 2.6)),
};

const PUFF: EffectArt = {
  size: 26,
  draw(pen, frame, color) {
    pen.context.globalAlpha = 0.5 - frame / 16;
    pen.disc(color, 0, 0, 5 + frame);
  },
};

const LABEL: EffectArt = {
  size: 28,
  draw(pen, frame, text) {
    pen.context.globalAlpha = Math.min(1, (FRAMES - frame) / 3);
    pen.text('#fff', text, 8);
  },
};

class Effect extends Sprite {
  art = BLAST;
  detail = '';
}

/** Flashes, sparks and debris: sprites in a world of their own, which the game never sees. */
export class Effects {
  readonly world = new World<Effect>(square(0, 0));
  /** How far the picture may be thrown, in px. */
  shake = 0;
  /** If set, nothing flies, flashes or shakes. */
  reducedMotion = false;

  step(): void {
    this.world.step();
    this.shake = Math.max(0, this.shake - 0.25);
  }

  show(event: TanksEvent): void {
    if (!('x' in event) || this.world.sprites.length > MOST) return;
    const { x, y } = event;
    switch (event.type) {
      case 'fired': {
        const { facing } = event;
        if (!this.reducedMotion)
          this.#add(FLASH, facing, 1, { x: x + stepX(facing) * 4, y: y + stepY(facing) * 4 });
        return;
      }
      case 'shell-hit':
        return this.#scatter(event, event.target === 'brick' ? '#e07a4a' : FLAME[1], 5, 1);
      case 'enemy-destroyed':
        this.label(event, `${event.points}`);
        if (event.kind in BOSS_LOOKS) return this.#wreck(event);
        return this.#explode(event, BUILDS[event.kind as GunKind][0], 2);
      case 'blast':
        this.shake = this.reducedMotion ? 0 : 1.5;
        return this.#add(this.reducedMotion ? PUFF : BURST, FLAME[2], 2, { x, y });
      case 'player-lost':
        return this.#explode(event, PLAYER_COLORS[event.player], 4);
      case 'base-lost':
        return this.#explode(event, FLAME[0], 5);
      default:
        this.#add(PUFF, FLAME[0], 3, { x, y });
    }
  }

  label({ x, y }: { x: number; y: number }, text: string): void {
    this.#add(LABEL, text, 7, { x, y: y - 8, vy: this.reducedMotion ? 0 : -0.25, z: 3 });
  }

  #explode({ x, y }: { x: number; y: number }, color: string, shake: number): void {
    if (this.reducedMotion) return this.#add(PUFF, color, 5, { x, y });
    const smoke = ({ age }: Sprite): Sprite[] =>
      age % 6 ? [] : [effect(PUFF, '#778', 4, { x, y, vx: spread(0.3), vy: -0.3, z: 0 })];
    this.#add(BLAST, '', 3, { x, y, spawn: smoke });
    this.#scatter({ x, y }, color, 12, 4);
    this.shake = Math.max(this.shake, shake);
  }

  /** A boss goes up at each corner. */
  #wreck({ x, y }: { x: number; y: number }): void {
    for (const dx of [-10, 10])
      for (const dy of [-10, 10]) this.#explode({ x: x + dx, y: y + dy }, FLAME[1], 6);
  }

  #scatter({ x, y }: { x: number; y: number }, color: string, count: number, delay: number): void {
    for (let chip = 0; chip < count && !this.reducedMotion; chip++) {
      const [vx, vy] = [spread(2), spread(2)];
      // Each slows to a stop just as it vanishes.
      const drag = -1 / (FRAMES * (delay + 1));
      this.#add(CHIP, color, delay + 1, { x, y, vx, vy, ax: vx * drag, ay: vy * drag, z: 2 });
    }
  }

  #add(...traits: Parameters<typeof effect>): void {
    this.world.add(effect(...traits));
  }
}

function effect(art: EffectArt, detail: string, delay: number, traits: Partial<Effect>): Effect {
  return new Effect().set({ art, detail, delay, frames: FRAMES, once: true, z: 1, ...traits });
}

export function spread(most: number): number {
  return (Math.random() * 2 - 1) * most;
}
