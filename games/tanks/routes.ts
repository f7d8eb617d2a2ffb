import type { Rect } from '../sprites/rect.js';
import type { Terrain } from './terrain.js';
import { DIRECTIONS, LANE, stepX, stepY, type Direction } from './units.js';

const FAR = 1 << 20;
/** Shooting away a layer of brick takes about as long as driving this many lanes. */
const BRICK_COST = 2;
const MOST_REMEMBERED = 16;

/**
 * The cheapest ways through a maze, for a tank that shoots through brick. The places are the
 * crossings of the lanes. It depends on the terrain alone, so keeping one changes no game.
 */
export class Routes {
  readonly #columns: number;
  readonly #rows: number;
  /** For each crossing and direction, the cost of driving on to the next; 0 if there is no way. */
  readonly #costs: Uint8Array;
  /** For each goal asked for lately, the cost from every crossing. */
  readonly #distances = new Map<number, Int32Array>();

  constructor(terrain: Terrain) {
    this.#columns = terrain[0].length / 2 - 1;
    this.#rows = terrain.length / 2 - 1;
    this.#costs = new Uint8Array(this.#columns * this.#rows * 4);
    for (let row = 0, edge = 0; row < this.#rows; row++) {
      for (let column = 0; column < this.#columns; column++) {
        for (const way of DIRECTIONS) this.#costs[edge++] = cost(terrain, column * 2, row * 2, way);
      }
    }
  }

  /** The first step between the crossings nearest to two places: `preferred`, if as good as any. */
  direction(from: Rect, goal: Rect, preferred: Direction): Direction | undefined {
    const distances = this.#distancesTo(goal);
    const here = this.#crossing(from);
    return [preferred, ...DIRECTIONS].find((way) => {
      const step = this.#costs[here * 4 + DIRECTIONS.indexOf(way)];
      return step && distances[here + this.#stride(way)] + step === distances[here];
    });
  }

  #crossing({ x, y }: Rect): number {
    return Math.round(y / LANE) * this.#columns + Math.round(x / LANE);
  }

  #stride(way: Direction): number {
    return stepX(way) + stepY(way) * this.#columns;
  }

  /** Dijkstra's search outward from the goal, with a bucket for each distance. */
  #distancesTo(goal: Rect): Int32Array {
    const start = this.#crossing(goal);
    const known = this.#distances.get(start);
    if (known) return known;
    const distances = new Int32Array(this.#columns * this.#rows).fill(FAR);
    const strides = DIRECTIONS.map((way) => this.#stride(way));
    const buckets = [[start]];
    distances[start] = 0;
    for (let distance = 0; distance < buckets.length; distance++) {
      for (const here of buckets[distance] ?? []) {
        if (distances[here] < distance) continue;
        for (let way = 0; way < 4; way++) {
          const before = here - strides[way];
          const total = distance + this.#costs[before * 4 + way];
          if (total > distance && total < distances[before]) {
            distances[before] = total;
            (buckets[total] ??= []).push(before);
          }
        }
      }
    }
    if (this.#distances.size >= MOST_REMEMBERED) this.#distances.clear();
    this.#distances.set(start, distances);
    return distances;
  }
}

/** The cost of driving one lane, or 0 if it is blocked, from the crossing whose top left piece is at `x`, `y`. */
function cost(terrain: Terrain, x: number, y: number, way: Direction): number {
  const across = stepX(way) !== 0;
  const first = stepX(way) + stepY(way) > 0 ? 4 : -2;
  let total = 1;
  for (let depth = first; depth < first + 2; depth++) {
    let bricks = 0;
    for (let side = 0; side < 4; side++) {
      const piece = across ? terrain[y + side][x + depth] : terrain[y + depth]?.[x + side];
      if (!piece || piece === '@' || piece === '~') return 0;
      // The base counts as brick, so that a way can end in it.
      if (piece === '#' || piece === 'B') bricks |= 1 << side;
    }
    // A shell flies down the middle, and would miss brick that is only at the sides.
    if (bricks & 0b0110) total += BRICK_COST;
    else if (bricks) return 0;
  }
  return total;
}
