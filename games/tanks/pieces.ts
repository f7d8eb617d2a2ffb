import { LeanSprite } from '../sprites/lean-sprite.js';
import { PIECE, PX, TILE, units, type Direction } from './units.js';

/** In a maze. Speeds are a tick's travel. */
export const KINDS = {
  player: { speed: units(0.75), shellSpeed: 2 * PX, armor: 1, points: 0 },
  basic: { speed: units(0.5), shellSpeed: 2 * PX, armor: 1, points: 100 },
  fast: { speed: PX, shellSpeed: 2 * PX, armor: 1, points: 200 },
  /** The fast-shooting one. */
  gunner: { speed: units(0.5), shellSpeed: 4 * PX, armor: 1, points: 300 },
  armored: { speed: units(0.5), shellSpeed: 2 * PX, armor: 4, points: 400 },
  /** It makes for the base. */
  raider: { speed: units(0.5), shellSpeed: 2 * PX, armor: 2, points: 500 },
  mortar: { speed: units(0.25), shellSpeed: 0, armor: 36, points: 2000 },
  ram: { speed: units(0.5), shellSpeed: 0, armor: 48, points: 3000 },
  storm: { speed: units(0.25), shellSpeed: 0, armor: 60, points: 5000 },
};
export type TankKind = keyof typeof KINDS;
export type EnemyKind = Exclude<TankKind, 'player'>;
export type BossKind = 'mortar' | 'ram' | 'storm';

/** The first six are for an open field, the rest for a maze. */
export type Behavior =
  /** Nudges its velocity toward the nearest player, in one tick of three. */
  | 'chase'
  /** Zigzags in steps of (3, 2) and (-3, 2). */
  | 'pattern'
  /** Keeps one random velocity. */
  | 'random'
  /** A chase reversed. */
  | 'evade'
  /** Chases a point to the side of the player's gun. */
  | 'flank'
  /** Does not steer, so that tanks which have collided get apart. */
  | 'coast'
  /** Turns at random. */
  | 'roam'
  /** Makes for the nearest player. */
  | 'hunt'
  /** Makes for the base. */
  | 'raid'
  /** A boss, from its warning until the strike is over. */
  | 'strike';

/** Its `frame`, 0 to 3, is that of its tracks, and turns only while it moves. */
export class Tank extends LeanSprite {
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

  static {
    this.share({ width: TILE, height: TILE, frames: 4, delay: 3 });
  }
}

/** Two tiles wide. It has no gun: see `enemies/bosses.ts`. */
export class Boss extends Tank {
  declare kind: BossKind;

  static {
    this.share({ width: 2 * TILE, height: 2 * TILE, frames: 4, delay: 3 });
  }
}

export class Shell extends LeanSprite {
  /** `null` for an enemy's or a stray. */
  player: number | null = null;
  /** `null` for a stray. */
  owner: Tank | null = null;
  facing: Direction = 'down';
  breaksSteel = false;

  static {
    this.share({ width: PIECE, height: PIECE, z: 1 });
  }

  constructor() {
    super();
    this.atBounds = 'die';
  }
}
