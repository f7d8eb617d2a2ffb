import { Sprite } from '../sprites/sprite.js';
import { PIECE, PX, TILE, units } from './units.js';
import type { Direction } from './units.js';

/** In a maze. Speeds are a tick's travel. */
export const KINDS = {
  player: { speed: units(0.75), shellSpeed: 2 * PX, armor: 1, points: 0 },
  basic: { speed: units(0.5), shellSpeed: 2 * PX, armor: 1, points: 100 },
  fast: { speed: PX, shellSpeed: 2 * PX, armor: 1, points: 200 },
  /** The fast-shooting one. */
  gunner: { speed: units(0.5), shellSpeed: 4 * PX, armor: 1, points: 300 },
  armored: { speed: units(0.5), shellSpeed: 2 * PX, armor: 4, points: 400 },
};
export type TankKind = keyof typeof KINDS;
export type EnemyKind = Exclude<TankKind, 'player'>;

/** The first six are for an open field, the last three for a maze. */
export type Behavior =
  'chase' | 'pattern' | 'random' | 'evade' | 'flank' | 'coast' | 'roam' | 'hunt' | 'raid';

/** Its `frame`, 0 to 3, is that of its tracks, and turns only while it moves. */
export class Tank extends Sprite {
  /** A player's is the seat; an enemy's is never used again. */
  id = 0;
  /** `null` for an enemy. */
  player: number | null = null;
  kind: TankKind = 'basic';
  facing: Direction = 'down';
  /** The hits that would destroy it. */
  armor = 1;
  /** Ticks left. */
  shield = 0;
  /** Whether it leaves a pickup. */
  carrier = false;
  /** 0 to 3: fast shells, then two at once, then shells that break steel. */
  stars = 0;
  /** Ticks until it may fire. */
  reload = 0;
  /** Its shells in flight. */
  shells = 0;
  /** `null` for a player. */
  behavior: Behavior | null = null;
  /** Ticks until an enemy's behaviour changes. */
  timer = 0;
  /** Ticks for which it would slide on over ice. */
  slide = 0;

  constructor() {
    super();
    this.width = this.height = TILE;
    this.frames = 4;
    this.delay = 3;
  }
}

export class Shell extends Sprite {
  /** `null` for an enemy's or a stray. */
  player: number | null = null;
  /** `null` for a stray. */
  owner: Tank | null = null;
  facing: Direction = 'down';
  breaksSteel = false;

  constructor() {
    super();
    this.width = this.height = PIECE;
    this.atBounds = 'die';
    this.z = 1;
  }
}
