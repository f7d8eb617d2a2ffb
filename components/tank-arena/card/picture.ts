import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { cellsOf, SIDE, type Picture } from '../../ui/card.js';
import { BLAST, FLASH } from '../picture/effects.js';
import { BACKGROUND, BASE, TERRAIN } from '../picture/ground-art.js';
import type { Art } from '../picture/pen.js';
import { PICKUP, SHELL, TANK } from '../picture/piece-art.js';
import { Surface } from '../picture/surface.js';

const TILES = cellsOf([
  '%%.......~~',
  '%%%..@...~~',
  '%%...#...~~',
  '.###.#..%%~',
  '.#.......%%',
  '...........',
  '#.........#',
  '##..###...#',
  '....#.#..%%',
  '~~..###.%%%',
  '~~~......%%',
]).filter(({ mark }) => mark !== '.');
/** The canvas's pixels to one of the art's: enough for a phone's screen. */
const SCALE = 6;
const PIXELS = SIDE * TERRAIN.size * SCALE;
const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

function paint(canvas: Element | undefined): void {
  const context = (canvas as HTMLCanvasElement | undefined)?.getContext('2d');
  if (!context) return;
  const surface = new Surface(context, SCALE);
  const centre = (cell: number): number => (cell + 0.5) * TERRAIN.size;
  const put = <Look extends unknown[]>(
    art: Art<Look>,
    [x, y, scale]: number[],
    ...look: Look
  ): void => surface.at(centre(x), centre(y), scale, 0, () => art.draw(surface, ...look));

  surface.stamp(BACKGROUND, centre(5), centre(5), false);
  for (const { x, y, mark } of TILES) surface.stamp(TERRAIN, centre(x), centre(y), mark);
  context.scale(SCALE, SCALE);
  for (let x = 8; x < 36; x += 4) surface.path('#0004', `M${x} 77v4m0 14v4`, 2);
  put(BASE, [5, 8, 1], false);
  put(PICKUP, [3.6, 1.8, 0.85], 'star');
  put(TANK, [7.1, 2, 1.15], 'armored', null, DOWN, 0, 3);
  put(SHELL, [7.1, 3.3, 1], null, DOWN);
  put(TANK, [2.7, 7.8, 1.15], 'player', 1, UP, 0, 0);
  put(TANK, [8.1, 7.2, 1.05], 'fast', null, LEFT, 0, 1);
  put(TANK, [2.6, 5, 1.45], 'player', 0, RIGHT, 0, 1);
  put(FLASH, [3.65, 5, 1.3], 0, 'right');
  put(SHELL, [5.5, 5, 1.3], 0, RIGHT);
  put(TANK, [8.1, 5.1, 1.35], 'basic', null, LEFT, 0, 1);
  put(BLAST, [7.4, 4.8, 0.85], 1, '');
}

/** A shot finds its mark. */
export const picture: Picture = {
  styles: [],
  draw: () => html`<canvas class="scene" width=${PIXELS} height=${PIXELS} ${ref(paint)}></canvas>`,
};
