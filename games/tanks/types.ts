import type { Grid } from '../core/grid.js';
import type { GameTypes, Level, Outcome } from '../core/rules.js';
import type { Rect } from '../sprites/rect.js';
import type { World } from '../sprites/world.js';
import type { BossKind, EnemyKind, Shell, Tank, TankKind } from './pieces.js';
import type { Stage } from './stages.js';
import type { Direction } from './units.js';

export interface TanksOptions {
  preset: 'arena' | 'campaign' | 'duel' | 'run' | 'waves';
  seats: number;
  wits: Level;
  lives: number;
  /** In each stage, or in the first wave. With 0 there is nothing to clear. */
  enemies: number;
  atOnce: number;
  spawnTicks: number;
  strayShells: boolean;
  fieldWidth: number;
  fieldHeight: number;
  stage: number;
  /** The game is won after this many stages or waves; 0 is all that are left. */
  stages: number;
  /** The one maze to play in. `random` is made from the seed. */
  map: Grid | 'random' | null;
  ticks: number;
  scoring: 'kills' | 'arcade';
}

export interface TanksMove {
  drive: Direction | null;
  fire: boolean;
}

export type PickupKind = 'star' | 'shield' | 'freeze' | 'fortify' | 'bomb' | 'life';

interface Pickup extends Rect {
  kind: PickupKind;
  /** Until it vanishes. */
  ticksLeft: number;
}

/** Marks where an enemy or a stray shell is about to appear, or a boss to strike. */
export interface Warning extends Rect {
  kind: 'tank' | 'shell' | 'blast';
  facing: Direction;
  /** It stays at 0 while an enemy stands in the way. */
  ticksLeft: number;
}

interface Seat {
  /** The present one included. */
  lives: number;
  /** `null` from its loss until it returns. */
  tank: Tank | null;
  /** Ticks until a lost tank returns. */
  returnIn: number;
}

/** Enemies destroyed, by kind. */
type Tally = Partial<Record<EnemyKind, number>>;

/** A stage's points beyond its kills, under `arcade`. All but the first come when it is cleared. */
export type Bonus = Record<'chain' | 'time' | 'lives' | 'wall', number>;

/** What the preset has in store for one stage or wave. */
export interface Plan extends Omit<Stage, 'map'> {
  /** The preset's own, in place of which the option may give another. */
  map: Grid | null;
  /** How many enemies there are, a boss included, and how many at once. */
  count: number;
  atOnce: number;
  wits: Level;
  /** In 24ths: how long the enemies' waits are, beside the first stage's. */
  waits: number;
}

/** How things stood when a stage or a wave began. */
interface StageStart {
  tick: number;
  score: number;
  lives: number[];
}

/**
 * Changed in place by each tick. Lengths are in 1/256 px (`PX`) and times in ticks.
 * What is `readonly` inside is replaced, never changed, so copies of a state share it.
 */
export interface TanksState {
  readonly options: TanksOptions;
  tick: number;
  /** The state of the random numbers. */
  dice: number;
  /** The moves given so far for the coming tick. */
  pending: TanksMove[];
  outcome: Outcome | null;
  seats: Seat[];
  score: number;
  /** The enemies that have appeared in the whole game. */
  entered: number;
  /** Or the wave. */
  stage: number;
  plan: Readonly<Plan>;
  start: Readonly<StageStart>;
  /** This stage's tiles as they were at its start; `null` on an open field. */
  map: Readonly<Grid> | null;
  field: Readonly<Rect>;
  /**
   * One of `. # @ ~ % _ B` for each 4 px; no rows on an open field. Any change makes a new array,
   * so `!==` tells that it changed, and on two rows that the row did.
   */
  terrain: Readonly<Grid>;
  base: Readonly<Rect> | null;
  baseLost: boolean;
  /** The living ones. */
  tanks: World<Tank>;
  shells: World<Shell>;
  warnings: Warning[];
  pickups: Pickup[];
  /** In this stage: those on the field and those still to come. */
  enemiesLeft: number;
  /** The enemies that have appeared in this stage. */
  arrived: number;
  kills: Tally;
  bonus: Readonly<Bonus>;
  /** Under `arcade`: the quick kills in a row, and the ticks left in which to add one. */
  chain: number;
  chainTicks: number;
  /** Ticks until the next warning of an enemy, and of a stray shell. */
  enemyIn: number;
  strayIn: number;
  /** Ticks left of each pickup's effect. */
  freeze: number;
  fortify: number;
  /** Ticks left of the rest after a stage, in which nothing moves, or of the breath after a wave. */
  rest: number;
}

/** `x` and `y` are the centre of what happened, in px. `player` is `null` for an enemy. */
export type TanksEvent =
  | ({ x: number; y: number } & (
      | { type: 'fired'; player: number | null; facing: Direction }
      | {
          type: 'shell-hit';
          /** `armor` is an enemy that survives; `tank` is a shielded or friendly one. */
          target: 'brick' | 'steel' | 'edge' | 'armor' | 'tank' | 'shell';
          player: number | null;
          facing: Direction;
        }
      | { type: 'enemy-appeared' | 'base-lost' | 'blast' }
      | { type: 'boss-warned'; kind: BossKind }
      | { type: 'enemy-destroyed'; kind: EnemyKind; points: number; player: number }
      | { type: 'player-lost' | 'player-returned'; player: number; lives: number }
      | { type: 'pickup-appeared'; kind: PickupKind }
      | { type: 'pickup-taken'; kind: PickupKind; player: number }
    ))
  | { type: 'stage-cleared'; stage: number; kills: Tally }
  /** For each stage after the match's first. */
  | { type: 'stage-started'; stage: number };

/** In px, with `x` and `y` the top left corner. */
export interface Box {
  x: number;
  y: number;
  size: number;
}

export interface MovingBox extends Box {
  /** In px a tick. */
  vx: number;
  vy: number;
  /** `null` for an enemy's. */
  player: number | null;
}

export interface TankView extends MovingBox {
  id: number;
  kind: TankKind;
  facing: Direction;
  armor: number;
  /** Ticks left. */
  shield: number;
  canFire: boolean;
}

export interface TanksView {
  player: number;
  rules: TanksOptions;
  tick: number;
  width: number;
  height: number;
  tanks: TankView[];
  shells: MovingBox[];
  pickups: (Box & { kind: PickupKind })[];
  warnings: (Box & { kind: Warning['kind'] })[];
  terrain: Grid;
  stage: number;
  score: number;
  lives: number[];
  enemiesLeft: number;
}

export interface TanksTypes extends GameTypes {
  options: TanksOptions;
  state: TanksState;
  move: TanksMove;
  view: TanksView;
  event: TanksEvent;
}
