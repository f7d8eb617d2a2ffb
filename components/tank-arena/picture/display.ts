import type { ReactiveController, ReactiveElement } from 'lit';
import type { TanksState } from '../../../games/tanks/types.js';
import { PX } from '../../../games/tanks/units.js';
import { Alarm } from '../../platform/alarm.js';
import { listen } from '../../platform/listener.js';
import { Painter } from './painter.js';
import { Surface } from './surface.js';

/** However narrow the board, it shows this many px of the field. A wider one is at scale 1. */
const LEAST_SEEN = 320;
/** Across. A wider canvas would cost too much memory. */
const MOST_PIXELS = 4096;

/** Keeps the canvas at the screen's own resolution, and a painter that fits it and the stage. */
export class Display implements ReactiveController {
  /** What the browser lacks to draw the game, if anything. */
  lacks: string | undefined;
  readonly #host: ReactiveElement;
  readonly #observer: ResizeObserver;
  #canvas: HTMLCanvasElement | null = null;
  #cssWidth = 0;
  #painter: Painter | undefined;
  #field: TanksState['field'] | undefined;

  constructor(host: ReactiveElement, redraw: () => void) {
    const refit = (): void => {
      if (!this.#canvas) return;
      this.measure();
      redraw();
    };
    const settled = new Alarm(host);
    this.#host = host;
    this.#observer = new ResizeObserver(refit);
    host.addController(this);
    // Nothing reports a new transform or pixel ratio, but they mostly come with one of these.
    for (const type of ['resize', 'transitionend']) {
      listen(host, window, type, () => settled.set(0, refit));
    }
  }

  hostConnected(): void {
    if (this.#canvas) this.#observer.observe(this.#canvas);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    if (this.#canvas?.isConnected) return;
    // A diagram has none, and a game that follows one has another.
    const canvas = this.#host.renderRoot.querySelector('canvas');
    if (canvas === this.#canvas) return;
    this.#observer.disconnect();
    this.#canvas = canvas;
    this.#cssWidth = 0;
    this.#painter = undefined;
    if (!canvas) return;
    if (!globalThis.OffscreenCanvas) this.lacks = 'OffscreenCanvas';
    if (!canvas.getContext('2d', { alpha: false })) this.lacks = 'Canvas 2D';
    if (this.lacks) this.#host.requestUpdate();
    if (this.#host.isConnected) this.hostConnected();
  }

  /**
   * Gives the canvas a pixel for each of the screen's. Its bounding rectangle includes any CSS
   * transform, and its client size does not. `Motion` also calls this now and then while it runs.
   */
  measure(): void {
    const canvas = this.#canvas;
    if (!canvas) return;
    const { clientWidth, clientHeight } = canvas;
    const shown = Math.min(canvas.getBoundingClientRect().width * devicePixelRatio, MOST_PIXELS);
    const width = Math.round(shown);
    const height = Math.round((shown * clientHeight) / clientWidth);
    if (!width || !height) return;
    if (width === canvas.width && height === canvas.height && clientWidth === this.#cssWidth)
      return;
    Object.assign(canvas, { width, height });
    this.#cssWidth = clientWidth;
    this.#painter = undefined;
  }

  /** There is none until the canvas has been shown. Two people who share it see the whole field. */
  painterFor(state: TanksState, shared: boolean): Painter | undefined {
    const { field } = state;
    if (this.#painter && field === this.#field) return this.#painter;
    const context = this.#canvas?.getContext('2d');
    if (!context || !this.#cssWidth || this.lacks) return undefined;

    const { width, height } = context.canvas;
    const whole = Math.min(width / field.width, height / field.height) * PX;
    const scale = shared ? whole : Math.max(whole, width / Math.max(this.#cssWidth, LEAST_SEEN));

    this.#field = field;
    return (this.#painter = new Painter(new Surface(context, scale), state));
  }
}
