import { overlap, wrap, type Rect } from '../sprites/rect.js';
import { pick, roll } from './dice.js';
import { isFree } from './driving.js';
import { blast } from './enemies/blasts.js';
import { launch, SLOW_SHELL } from './guns.js';
import { findTiles, tileRect } from './maps.js';
import { Boss, KINDS, Tank, type BossKind, type EnemyKind } from './pieces.js';
import { shortened } from './plan.js';
import type { TanksEvent, TanksState, Warning } from './types.js';
import { centreOf, directionOf, PIECE, PX, SECOND, square, TILE } from './units.js';

const WARNING_TICKS = SECOND;
/** The gap between a player and a new warning; half of it must remain when the time is up. */
const SAFE_GAP = 3 * TILE;
/** Places to try in one tick, which bounds the work on a crowded field. */
const TRIES = 24;
/** Which of a stage's enemies, from 1, leave a pickup. */
const CARRIERS = [4, 11, 18];
const KIND_OF: Record<string, EnemyKind> = {
  b: 'basic',
  f: 'fast',
  g: 'gunner',
  a: 'armored',
  r: 'raider',
};

/** Puts enemies on the field with no warning, before a stage's first tick. */
export function fillField(state: TanksState): void {
  for (let count = vacancies(state); count > 0; count--) {
    const place = placeForEnemy(state);
    if (place) addEnemy(state, place);
    else if (state.map) break;
  }
}

/** In the middle, a tile from the top. */
export function addBoss(state: TanksState, kind: BossKind): void {
  enter(
    state,
    new Boss().set({ x: state.field.width / 2 - TILE, y: TILE, kind, behavior: 'hunt' }),
  );
}

/** One tick of arrivals: warnings that run out bring an enemy, a shell or a blast, and new ones are given. */
export function stepArrivals(state: TanksState, events: TanksEvent[]): void {
  const { options } = state;
  if (state.warnings.length) {
    state.warnings = state.warnings.filter((warning) => !countDown(state, warning, events));
  }

  if (state.enemyIn) state.enemyIn--;
  while (!state.enemyIn && vacancies(state) > 0) {
    const place = placeForEnemy(state);
    if (!place) break;
    state.warnings.push({ ...place, kind: 'tank', facing: 'down', ticksLeft: WARNING_TICKS });
    state.enemyIn = state.map ? shortened(state.plan, options.spawnTicks) : options.spawnTicks;
  }

  if (options.strayShells && --state.strayIn <= 0) {
    const place = randomPlace(state, PIECE);
    if (!place) return;
    const { x, y } = pick(state, state.seats).tank ?? state.field;
    const facing = directionOf(x - place.x, y - place.y);
    state.warnings.push({ ...place, kind: 'shell', facing, ticksLeft: WARNING_TICKS });
    state.strayIn = 4 * SECOND + roll(state, 4 * SECOND);
  }
}

/** Whether the warning is over. If a player has come too near, nothing comes of it. */
function countDown(state: TanksState, warning: Warning, events: TanksEvent[]): boolean {
  if (warning.ticksLeft && --warning.ticksLeft) return false;
  if (warning.kind === 'blast') {
    blast(state, warning, events);
    return true;
  }
  // In a maze an enemy's touch is harmless, so only a player on the gate keeps it shut.
  const harmless = state.map && warning.kind === 'tank';
  if (isNearPlayer(state, warning, harmless ? 0 : SAFE_GAP / 2)) return true;
  const { x, y, facing } = warning;
  const place = square(x, y);
  if (warning.kind === 'shell') {
    const shell = launch(state, place.x, place.y, facing, SLOW_SHELL);
    events.push({ type: 'fired', ...centreOf(shell), player: null, facing });
    return true;
  }
  if (!isFree(state, place)) return false;
  addEnemy(state, place);
  events.push({ type: 'enemy-appeared', ...centreOf(warning) });
  return true;
}

/** How many more enemies may be announced now. */
function vacancies({ plan, enemiesLeft, arrived, warnings }: TanksState): number {
  const onField = enemiesLeft - (plan.count - arrived);
  const room = Math.min(plan.atOnce, enemiesLeft) - onField;
  return room && room - warnings.filter(({ kind }) => kind === 'tank').length;
}

function placeForEnemy(state: TanksState): Rect | undefined {
  const { map, warnings, arrived } = state;
  if (!map) return randomPlace(state, TILE);
  // The gates take turns.
  const gates = findTiles(map, 'E');
  for (let tried = 0; tried < Math.min(TRIES, gates.length); tried++) {
    const gate = tileRect(gates[(arrived + warnings.length + tried) % gates.length]);
    if (isFree(state, gate) && !warnings.some((warning) => overlap(warning, gate))) return gate;
  }
  return undefined;
}

function randomPlace(state: TanksState, side: number): Rect | undefined {
  const along = (length: number): number => roll(state, (length - side) / PX + 1) * PX;
  for (let tried = 0; tried < TRIES; tried++) {
    const place = square(along(state.field.width), along(state.field.height), side);
    if (!isNearPlayer(state, place, SAFE_GAP) && isFree(state, place)) return place;
  }
  return undefined;
}

/** On an open field it measures round the edges too, since that is how a player drives. */
function isNearPlayer({ seats, field, map }: TanksState, place: Rect, gap: number): boolean {
  const reach = gap + (TILE + place.width) / 2;
  const within = (apart: number, length: number): boolean => {
    const offset = apart + (TILE - place.width) / 2;
    return map ? Math.abs(offset) < reach : wrap(offset + reach, length) < 2 * reach;
  };
  return seats.some(
    ({ tank }) =>
      tank && within(tank.x - place.x, field.width) && within(tank.y - place.y, field.height),
  );
}

function addEnemy(state: TanksState, { x, y }: Rect): void {
  const { map, plan, options } = state;
  const order = state.arrived % plan.enemies.length;
  const kind = KIND_OF[plan.enemies[order]];
  const tank = new Tank().set({
    x,
    y,
    kind,
    carrier: !!map && options.preset !== 'waves' && CARRIERS.includes(order + 1),
    behavior: !map ? 'coast' : kind === 'raider' && state.base ? 'raid' : 'roam',
    // It holds its fire at first, so that nobody is shot by what has only just appeared.
    reload: SECOND + roll(state, SECOND),
  });
  enter(state, tank);
}

function enter(state: TanksState, tank: Tank): void {
  state.arrived++;
  state.tanks.add(
    tank.set({
      id: 1 + ++state.entered,
      armor: KINDS[tank.kind].armor,
      bounds: state.field,
      atBounds: state.map ? 'stop' : 'bounce',
    }),
  );
}
