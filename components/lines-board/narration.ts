/** The board and its changes in words, for screen readers. */
import type { Cell } from '../../games/core/grid.js';
import type { LinesEvent } from '../../games/lines/types.js';
import type { Key, Translate } from './texts.js';

export function nameBall(t: Translate, color: number): string {
  return t('ball', { color: t(`color.${color}` as Key) });
}

export function namePlace(t: Translate, { x, y }: Cell): string {
  return t('place', { row: y + 1, column: x + 1 });
}

/** A cell and what is on it. Colour 0 is no ball. */
export function nameCell(t: Translate, cell: Cell, color: number): string {
  return `${color ? nameBall(t, color) : t('free')}, ${namePlace(t, cell)}`;
}

export function narrate(t: Translate, event: LinesEvent): string {
  switch (event.type) {
    case 'moved':
      return t('moved', { what: nameCell(t, event.path[event.path.length - 1], event.color) });
    case 'landed':
      return t('landed', {
        what: event.balls.map((ball) => nameCell(t, ball, ball.color)).join('; '),
      });
    case 'cleared':
      return t('cleared', { count: event.balls.length, points: event.points });
  }
}
