import type { Rect } from '../../../games/sprites/rect.js';
import type { Sprite } from '../../../games/sprites/sprite.js';
import { follow, tile } from '../../../games/sprites/viewport.js';
import { Boss, type Behavior } from '../../../games/tanks/pieces.js';
import { chainWindow } from '../../../games/tanks/scoring.js';
import type { TanksState } from '../../../games/tanks/types.js';
import { centreOf, DIRECTIONS, PX, SECOND } from '../../../games/tanks/units.js';
import { BOSS, BOSS_SHIELD } from './boss-art.js';
import { spread, type Effects } from './effects.js';
import { BACKGROUND, BASE } from './ground-art.js';
import { drawInspection } from './inspection.js';
import { INK, type Art } from './pen.js';
import { CHAIN, HALO, PICKUP, SHELL, TANK, WARNING, type GunKind } from './piece-art.js';
import { drawPoster } from './poster.js';
import type { Surface } from './surface.js';
import { TerrainLayer } from './terrain-layer.js';

/** How far an open field's background scrolls in a tick, in px. */
const DRIFT = 0.25;

/** Each length that is shown is a picture to keep. */
const LONGEST_CHAIN = 99;

interface Scene {
  state: TanksState;
  effects: Effects;
  /** How far through the last tick's movement to draw. */
  fraction: number;
  /** The seat to keep in sight. */
  followed: number;
  /** Present while the teaching overlay is on. */
  nameBehavior: ((behavior: Behavior) => string) | undefined;
}

/** Draws one stage on one surface, layer by layer. It only reads the game. */
export class Painter {
  readonly #surface: Surface;
  readonly #maze: boolean;
  readonly #firstTerrain: TanksState['terrain'];
  readonly #ground: TerrainLayer | null;
  readonly #forest: TerrainLayer | null;
  /** What the viewport centres on. It stays where a tank was lost. */
  #target: Rect;

  constructor(surface: Surface, { map, terrain, field }: TanksState) {
    this.#surface = surface;
    this.#maze = !!map;
    this.#firstTerrain = terrain;
    this.#ground = map && new TerrainLayer(surface, terrain, /[#@~_]/g);
    this.#forest = map && new TerrainLayer(surface, terrain, /%/g);
    this.#target = field;
  }

  drawTitle({ options }: TanksState, hasPoster: boolean): void {
    this.#drawBackground(0, 0);
    if (hasPoster) drawPoster(this.#surface, this.#maze, options.preset === 'duel');
  }

  draw(scene: Scene): void {
    const surface = this.#surface;
    const { state, effects, nameBehavior } = scene;
    const { tick, base, field, tanks, shells } = state;
    // Effects play on after the end, but nothing else moves.
    const fraction = state.outcome ? 1 : scene.fraction;
    const beat = (ticks: number, frames: number): number =>
      effects.reducedMotion ? 0 : Math.floor(tick / ticks) % frames;
    const put = <Look extends unknown[]>(art: Art<Look>, place: Rect, ...look: Look): void => {
      const { x, y } = centreOf(place);
      surface.stamp(art, x, y, ...look);
    };
    const now = (sprite: Sprite): Rect => {
      const { x, y } = sprite.between(fraction);
      return { x, y, width: sprite.width, height: sprite.height };
    };

    this.#placeViewport(scene, now);
    const drift =
      this.#maze || effects.reducedMotion ? 0 : (tick + fraction) * DRIFT * surface.scale;
    this.#drawBackground(surface.left, surface.top - Math.round(drift));
    this.#ground?.draw(state.terrain);
    if (base) put(BASE, base, state.baseLost);

    for (const tank of tanks.sprites) {
      const { kind, player, facing, frame, shield } = tank;
      if (tank instanceof Boss) {
        put(BOSS, now(tank), tank.kind, DIRECTIONS.indexOf(facing), frame, shield > 0);
        if (shield) put(BOSS_SHIELD, now(tank), '#7fdcff', beat(2, 8));
        continue;
      }
      const rank = player === null ? tank.armor : tank.stars;
      const drawAt = (place: Rect): void => {
        put(TANK, place, kind as GunKind, player, DIRECTIONS.indexOf(facing), frame, rank);
        if (tank.carrier) put(HALO, place, '#ffffff', beat(4, 8));
        else if (player === null ? state.freeze : shield) {
          put(HALO, place, '#7fdcff', shield ? beat(2, 8) : 0);
        }
      };
      const place = now(tank);
      drawAt(place);
      if (tank.atBounds !== 'wrap') continue;
      // A tank that is driving off one edge shows at the other too.
      drawAt({ ...place, x: place.x + (place.x < 0 ? field.width : -field.width) });
      drawAt({ ...place, y: place.y + (place.y < 0 ? field.height : -field.height) });
    }
    for (const shell of shells.sprites) {
      put(SHELL, now(shell), shell.player, DIRECTIONS.indexOf(shell.facing));
    }
    // The forest never changes, so it keeps to the terrain that the stage began with.
    this.#forest?.draw(this.#firstTerrain);
    for (const warning of state.warnings) {
      const { kind, facing, ticksLeft } = warning;
      put(
        WARNING,
        warning,
        kind,
        DIRECTIONS.indexOf(facing),
        effects.reducedMotion ? 0 : ticksLeft >> 2,
      );
    }
    for (const pickup of state.pickups) {
      // It fades over its last three seconds.
      surface.context.globalAlpha = Math.min(1, 0.25 + pickup.ticksLeft / (4 * SECOND));
      put(PICKUP, pickup, pickup.kind);
    }
    surface.context.globalAlpha = 1;
    for (const effect of effects.world.layered()) {
      const { x, y } = effect.between(scene.fraction);
      surface.stamp(effect.art, x, y, effect.frame, effect.detail);
    }
    this.#drawSurround(field);
    if (state.chain > 1 && !state.outcome) this.#drawChain(state);
    if (nameBehavior) drawInspection(surface, state, now, nameBehavior);
  }

  #placeViewport(
    { state, followed, effects, fraction }: Scene,
    now: (sprite: Sprite) => Rect,
  ): void {
    const surface = this.#surface;
    const { width, height } = surface;
    const scale = surface.scale / PX;
    const { tank } = state.seats[followed];
    if (tank) this.#target = now(tank);
    const { x, y } = follow(this.#target, state.field, width / scale, height / scale);
    const shake = fraction < 1 ? effects.shake * PX : 0;
    surface.left = Math.round((x + spread(shake)) * scale);
    surface.top = Math.round((y + spread(shake)) * scale);
  }

  #drawBackground(x: number, y: number): void {
    const { context, width, height } = this.#surface;
    const bitmap = this.#surface.bitmap(BACKGROUND, this.#maze);
    for (const copy of tile({ x, y, width, height }, bitmap.width, bitmap.height)) {
      context.drawImage(bitmap, copy.x, copy.y);
    }
  }

  /** At the top right of what is in sight. */
  #drawChain(state: TanksState): void {
    const { chain, chainTicks } = state;
    const { left, top, width, scale } = this.#surface;
    const sixteenths = Math.ceil((16 * chainTicks) / chainWindow(state));
    const [x, y] = [(left + width) / scale - CHAIN.size / 2, top / scale + CHAIN.size / 3];
    this.#surface.stamp(CHAIN, x, y, Math.min(chain, LONGEST_CHAIN), sixteenths);
  }

  /** Covers what lies outside a field of another shape than the board's. */
  #drawSurround(field: Rect): void {
    const { context, scale, left, top, width, height } = this.#surface;
    context.fillStyle = INK;
    const right = Math.round((field.width / PX) * scale) - left;
    const bottom = Math.round((field.height / PX) * scale) - top;
    if (left < 0) context.fillRect(0, 0, -left, height);
    if (top < 0) context.fillRect(0, 0, width, -top);
    if (right < width) context.fillRect(right, 0, width, height);
    if (bottom < height) context.fillRect(0, bottom, width, height);
  }
}
