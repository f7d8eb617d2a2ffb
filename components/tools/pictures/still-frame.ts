import { render, type ReactiveElement } from 'lit';
import { stillStyles } from '../../../styles/tools/pictures/still.js';
import { trimSquares } from '../../sea-battle/pieces/index.js';
import type { TankArena } from '../../tank-arena/index.js';
import { drawReplayField } from '../../tank-arena/pieces/index.js';

/** Leaves only the position in an element's frame, ready to trace. The element is of no use after. */
export function stillFrameOf(element: ReactiveElement): Element {
  const root = element.shadowRoot as ShadowRoot;
  const frame = root.querySelector('.frame.diagram, .frame.with-controls');
  if (!frame) throw new Error('Only a diagram or a replay has a picture.');
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, stillStyles.styleSheet as CSSStyleSheet];
  // The picture must not depend on the height of the author's window.
  frame.classList.remove('fitted');
  frame.classList.toggle('one-page', !!frame.querySelector('.book.solo'));
  trimSquares(frame);
  // A canvas holds only pixels, so the tanks' field is drawn again over it.
  const board = frame.querySelector('canvas')?.parentElement;
  const { replay, at = 0 } = element as TankArena;
  if (board && replay) render(drawReplayField(replay, at), board);
  return frame;
}
