import { BLAST, FLASH } from './effects.js';
import { TERRAIN } from './ground-art.js';
import type { Art, Pen } from './pen.js';
import { SHELL, TANK } from './piece-art.js';

/** The title screen's picture: a shot across its middle, in a scene 100 px wide. */
export function drawPoster(pen: Pen, maze: boolean, duel: boolean): void {
  const { width, height } = pen.context.canvas;
  const put = <Look extends unknown[]>(
    art: Art<Look>,
    x: number,
    y: number,
    scale: number,
    ...look: Look
  ): void => pen.at(x, y, scale, 0, () => art.draw(pen, ...look));

  pen.at(width / 2, height * 0.48, width / 100, -0.07, () => {
    for (let x = -56; x < -34; x += 2.8) pen.path('#0004', `M${x}-7v2.6m0 9v2.6`, 1.3);
    for (const [x, y] of [
      [-47, -27],
      [-39, -31],
      [-47, -35],
      [47, 22],
      [46, 30],
      [-51, 17],
    ]) {
      put(TERRAIN, x, y, 0.5, maze && y < 20 ? '#' : '%');
    }
    if (!duel) {
      put(TANK, 41, -19, 0.55, maze ? 'armored' : 'basic', null, 2, 0, maze ? 4 : 1);
      put(SHELL, 41, -10, 0.4, null, 2);
    }
    put(TANK, -27, 0, 1, 'player', 0, 1, 0, 0);
    put(FLASH, -16, 0, 0.9, 0, 'right');
    put(SHELL, 5, 0, 0.9, 0, 1);
    put(TANK, 29, 1, 0.9, duel ? 'player' : 'basic', duel ? 1 : null, 3, 0, 1);
    put(BLAST, 22, -4, 0.5, 1, '');
  });
}
