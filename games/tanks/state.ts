import type { Grid } from '../core/grid.js';
import { World } from '../sprites/world.js';
import { addBoss, fillField } from './arrivals.js';
import { seedDice } from './dice.js';
import { findTiles, tileRect } from './maps.js';
import type { Tank } from './pieces.js';
import { hasStages, planOf, stageCount } from './plan.js';
import { enterPlayer } from './players.js';
import { randomMaze } from './random-maze.js';
import { terrainOf } from './terrain.js';
import type { TanksOptions, TanksState } from './types.js';
import { Area, PX, SECOND, TILE } from './units.js';

/** What a new stage replaces, and a new wave leaves as it is. */
type Field = Pick<
  TanksState,
  'map' | 'field' | 'terrain' | 'base' | 'baseLost' | 'tanks' | 'shells' | 'warnings' | 'pickups'
> &
  Pick<TanksState, 'strayIn' | 'freeze' | 'fortify'>;
/** What lasts from one stage or wave to the next. */
type Lasting = Pick<
  TanksState,
  'options' | 'tick' | 'dice' | 'pending' | 'outcome' | 'seats' | 'score' | 'entered'
>;

export function setup(options: TanksOptions, seed: string): TanksState {
  const { seats, lives, stage, map } = options;
  const lasting: Lasting = {
    options,
    tick: 0,
    dice: seedDice(seed),
    pending: [],
    outcome: null,
    seats: Array.from({ length: seats }, () => ({ lives, tank: null, returnIn: 0 })),
    score: 0,
    entered: 0,
  };
  const first = freshStage(lasting, stage);
  const maze = map === 'random' ? randomMaze(seed) : (map ?? first.plan.map);
  const state = { ...lasting, ...first, ...emptyField(options, maze) };
  populate(state);
  return state;
}

export function startNextStage(state: TanksState): void {
  const { options, seats } = state;
  // These games are too long for a partner to sit out.
  if (options.preset !== 'campaign') for (const seat of seats) seat.lives ||= 1;
  Object.assign(state, freshStage(state, state.stage + 1));
  if (options.preset !== 'waves')
    populate(Object.assign(state, emptyField(options, state.plan.map)));
}

export function isLastStage({ options, stage }: TanksState): boolean {
  if (!hasStages(options) || stage - options.stage + 1 === options.stages) return true;
  return options.preset !== 'waves' && stage === stageCount(options);
}

/** Whether nothing moves. Between waves the players drive on. */
export function isAtRest({ rest, options }: TanksState): boolean {
  return rest > 0 && options.preset !== 'waves';
}

export function copy(state: TanksState): TanksState {
  const tanks = state.tanks.copy();
  const shells = state.shells.copy();
  // A destroyed tank never changes again, so it can be shared.
  const twin = (tank: Tank | null): Tank | null => (tank?.alive ? tanks.sprites[tank.slot] : tank);
  for (const shell of shells.sprites) shell.owner = twin(shell.owner);
  return {
    ...state,
    pending: [...state.pending],
    seats: state.seats.map((seat) => ({ ...seat, tank: twin(seat.tank) })),
    tanks,
    shells,
    warnings: state.warnings.map((warning) => ({ ...warning })),
    pickups: state.pickups.map((pickup) => ({ ...pickup })),
    kills: { ...state.kills },
  };
}

function freshStage(
  { options, tick, score, seats }: Lasting,
  stage: number,
): Omit<TanksState, keyof Lasting | keyof Field> {
  const plan = planOf(options, stage);
  return {
    stage,
    plan,
    start: { tick, score, lives: seats.map(({ lives }) => lives) },
    enemiesLeft: plan.count,
    arrived: 0,
    kills: { basic: 0, fast: 0, gunner: 0, armored: 0 },
    bonus: { chain: 0, time: 0, lives: 0, wall: 0 },
    chain: 0,
    chainTicks: 0,
    enemyIn: 0,
    rest: 0,
  };
}

function emptyField(options: TanksOptions, map: Grid | null): Field {
  const field = map
    ? new Area(0, 0, map[0].length * TILE, map.length * TILE)
    : new Area(0, 0, options.fieldWidth * PX, options.fieldHeight * PX);
  const [base] = findTiles(map ?? [], 'B');
  return {
    map,
    field,
    terrain: terrainOf(map ?? []),
    base: base ? tileRect(base) : null,
    baseLost: false,
    tanks: new World(field),
    shells: new World(field),
    warnings: [],
    pickups: [],
    strayIn: 6 * SECOND,
    freeze: 0,
    fortify: 0,
  };
}

function populate(state: TanksState): void {
  state.seats.forEach(({ lives, tank }, player) => {
    if (lives) enterPlayer(state, player)?.set({ stars: tank?.stars ?? 0 });
  });
  if (state.plan.boss) addBoss(state, state.plan.boss);
  if (state.options.spawnTicks === 0) fillField(state);
}
