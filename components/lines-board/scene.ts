/**
 * A position as pieces to draw. After a move they stand where the move left them, and each has the
 * motions that lead there, so cutting an animation short always leaves the true board.
 */
import { sameCell } from '../../games/core/grid.js';
import type { Ball, LinesEvent, LinesView } from '../../games/lines/types.js';
import type { Tone } from '../platform/sound.js';
import { smallBalls } from './cells.js';
import { SOUNDS } from './sounds.js';

/** Times are in ms. `inner` selects a part of the piece to move in place of the whole. */
type Motion = [keyframes: PropertyIndexedKeyframes, at: number, ms: number, inner?: string];

export interface Piece extends Ball {
  /** The last two are seen only while they move. */
  kind: 'big' | 'small' | 'popped' | 'points';
  points?: number;
  motions: Motion[];
}

export interface Scene {
  pieces: Piece[];
  tones: Tone[];
  /** In ms: when the last event starts to show, and when it has shown. */
  lastEventAt: number;
  duration: number;
}

const GROW_MS = 240;
const POP_MS = 340;
/** Between one ball of a line and the next. */
const RIPPLE_MS = 35;
/** As the styles draw a small ball. */
const SMALL = 0.52;

/** `events` lead from `before` to `view`. With none, the scene is still. */
export function sceneOf(view: LinesView, before: LinesView, events: LinesEvent[]): Scene {
  const pieces: Piece[] = [];
  const tones: Tone[] = [];
  let lastEventAt = 0;
  let now = 0;
  const add = (ball: Ball, kind: Piece['kind'], ...motions: Motion[]): Piece => {
    const piece = { ...ball, kind, motions };
    pieces.push(piece);
    return piece;
  };
  const standing = (ball: Ball): Piece =>
    pieces.find((piece) => piece.kind === 'big' && sameCell(piece, ball)) ?? add(ball, 'big');
  const wasPreviewed = (ball: Ball): boolean =>
    smallBalls(before).some((small) => sameCell(small, ball) && small.color === ball.color);

  for (const event of events) {
    lastEventAt = now;
    if (event.type === 'moved') {
      const { path, color } = event;
      const end = path[path.length - 1];
      const translate = path.map(({ x, y }) => `${(x - end.x) * 100}% ${(y - end.y) * 100}%`);
      const turns = Math.ceil(path.length / 4) * (end.x < path[0].x ? -1 : 1);
      // A long way is rolled faster, so that no move keeps the player waiting.
      now = Math.min(110 * Math.sqrt(path.length), 600);
      add(
        { ...end, color },
        'big',
        [{ translate }, 0, now],
        [{ rotate: ['0turn', `${turns}turn`] }, 0, now, 'svg'],
      );
      tones.push(...SOUNDS.roll(now));
    } else if (event.type === 'landed') {
      for (const ball of event.balls) {
        add(ball, 'big', [{ scale: [wasPreviewed(ball) ? SMALL : 0, 1.12, 1] }, now, GROW_MS]);
      }
      tones.push(SOUNDS.land(now));
      now += GROW_MS;
    } else {
      const { balls, points } = event;
      const ripple = Math.min(RIPPLE_MS, POP_MS / balls.length);
      balls.forEach((ball, index) => {
        const at = now + index * ripple;
        const piece = standing(ball);
        piece.kind = 'popped';
        piece.motions.push(
          [{ opacity: [1, 1, 1, 0], transform: ['none', 'scale(1.1)', 'scale(1.7)'] }, at, POP_MS],
          // What is left as the ball shrinks is the ring of sparks that it hid.
          [{ scale: [1, 1.1, 0, 0] }, at, POP_MS, '.ball'],
        );
        tones.push(SOUNDS.pop(at, index));
      });
      const rise = { opacity: [0, 1, 1, 1, 0], translate: ['0 20%', '0 -90%'] };
      const { x, y } = balls[balls.length >> 1];
      pieces.push({ x, y, color: 0, kind: 'points', points, motions: [[rise, now + 100, 1100]] });
      now += POP_MS + balls.length * ripple;
    }
  }

  view.board.forEach((row, y) =>
    [...row].forEach((mark, x) => mark !== '.' && standing({ x, y, color: Number(mark) })),
  );
  for (const ball of smallBalls(view)) {
    const piece = add(ball, 'small');
    if (now && !wasPreviewed(ball)) piece.motions.push([{ scale: [0, 1] }, now - 100, GROW_MS]);
  }
  return { pieces, tones, lastEventAt, duration: now };
}
