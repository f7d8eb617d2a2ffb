import { overlap, type Rect } from '../sprites/rect.js';
import { destroyEnemy, losePlayer } from './losses.js';
import type { Shell, Tank } from './pieces.js';
import { reshape, STOPS_SHELLS, touches } from './terrain.js';
import type { TanksEvent, TanksState } from './types.js';
import { Area, centreOf, PIECE, square, stepX, stepY, TILE } from './units.js';

type Target = Extract<TanksEvent, { type: 'shell-hit' }>['target'];

/** One tick of every shell: it flies, and stops at the first thing that it meets. */
export function moveShells(state: TanksState, events: TanksEvent[]): void {
  const { shells, tanks, map } = state;
  // On an open field most shells meet nothing, and are not fetched from memory a second time.
  const eventful: Shell[] = [];
  for (const shell of shells.sprites) {
    shells.move(shell);
    if (map || !shell.alive || shell.player !== null || tanks.hit(shell)) eventful.push(shell);
  }
  for (const shell of eventful) {
    const other = shell.player !== null && shell.alive && meetShells(state, shell, events);
    if (other && !eventful.includes(other)) eventful.push(other);
  }
  for (const shell of eventful) {
    if (shell.alive) {
      const tank = tanks.hit(shell, shell.owner);
      if (map && touches(state.terrain, shell, STOPS_SHELLS)) hitWall(state, shell, events);
      else if (tank) hitTank(state, shell, tank, events);
    } else if (!shell.vx && !shell.vy) {
      // Only the bounds take a shell's velocity.
      stop(shell, 'edge', events);
    }
    if (!shell.alive && shell.owner?.alive) shell.owner.shells--;
  }
  shells.sweep();
}

function stop(shell: Shell, target: Target, events: TanksEvent[]): void {
  const { player, facing } = shell;
  shell.alive = false;
  const { x, y } = centreOf(shell);
  events.push({ type: 'shell-hit', x, y, target, player, facing });
}

function areOpposed(state: TanksState, a: number | null, b: number | null): boolean {
  return a !== b && (a === null || b === null || state.options.preset === 'duel');
}

/** Two fast shells could swap places within a tick, so it looks half a tick back as well. */
function haveMet(a: Shell, b: Shell): boolean {
  const dx = a.x - b.x;
  // Nearly all shells are too far apart for either test.
  if (Math.abs(dx) >= 2 * PIECE) return false;
  const dy = a.y - b.y;
  if (Math.abs(dx) < PIECE && Math.abs(dy) < PIECE) return true;
  return Math.abs(2 * dx - a.vx + b.vx) < 2 * PIECE && Math.abs(2 * dy - a.vy + b.vy) < 2 * PIECE;
}

/** Answers the shell that this one cancels, if any. */
function meetShells(state: TanksState, shell: Shell, events: TanksEvent[]): Shell | undefined {
  const other = state.shells.sprites.find(
    (other) =>
      haveMet(shell, other) && other.alive && areOpposed(state, shell.player, other.player),
  );
  if (!other) return undefined;
  other.alive = false;
  stop(shell, 'shell', events);
  return other;
}

function hitTank(state: TanksState, shell: Shell, tank: Tank, events: TanksEvent[]): void {
  const { player } = shell;
  shell.alive = false;
  if (tank.shield || !areOpposed(state, player, tank.player)) stop(shell, 'tank', events);
  else if (player === null || tank.player !== null) losePlayer(state, tank, events);
  else if (--tank.armor) stop(shell, 'armor', events);
  else destroyEnemy(state, tank, player, events);
}

function hitWall(state: TanksState, shell: Shell, events: TanksEvent[]): void {
  const { terrain, base } = state;
  const layer = layerHit(state, shell);
  const breaks = shell.breaksSteel ? '#@' : '#';
  const struck = placedAt(shell, layer.x, layer.y);
  if (touches(terrain, struck, breaks)) {
    state.terrain = reshape(terrain, layer, (piece) => (breaks.includes(piece) ? '.' : piece));
  }
  stop(shell, touches(terrain, struck, '#') ? 'brick' : 'steel', events);
  // A duel has no side that a base could belong to.
  if (base && overlap(struck, base) && !state.baseLost && state.options.preset !== 'duel') {
    state.baseLost = true;
    events.push({ type: 'base-lost', ...centreOf(base) });
  }
}

/** The shell, moved along its line of flight to this `x` or this `y`. */
function placedAt(shell: Shell, x: number, y: number): Rect {
  return stepX(shell.facing) ? square(x, shell.y, PIECE) : square(shell.x, y, PIECE);
}

/** What a shot takes from a wall: the first layer of pieces that it met, a tile wide. */
function layerHit({ terrain }: TanksState, shell: Shell): Rect {
  const { x, y, facing } = shell;
  const across = stepX(facing) !== 0;
  const along = (across ? x : y) / PIECE;
  const lines = [Math.floor(along) * PIECE, Math.ceil(along) * PIECE];
  const [tail, nose] = stepX(facing) + stepY(facing) > 0 ? lines : lines.reverse();
  const depth = touches(terrain, placedAt(shell, tail, tail), STOPS_SHELLS) ? tail : nose;
  const side = Math.round(((across ? y : x) + (PIECE - TILE) / 2) / PIECE) * PIECE;
  return across ? new Area(depth, side, PIECE, TILE) : new Area(side, depth, TILE, PIECE);
}
