import { FREE } from '../board.js';
import { MEASURES, TRAITS, type Features } from './features.js';
import { COLORS } from './position.js';

/** Of the first layer. A multiple of 8, as they are summed eight at a time. */
const UNITS = 16;
/** Of the second layer. */
const TOP_UNITS = 16;
// Where each layer starts among the weights. A row of `UNITS` for each trait comes first.
const MEASURE_ROWS = TRAITS * UNITS;
const TOP_ROWS = MEASURE_ROWS + MEASURES * UNITS;
const OUTPUT_ROW = TOP_ROWS + TOP_UNITS * (UNITS + 1);
const WEIGHT_COUNT = OUTPUT_ROW + UNITS + TOP_UNITS;
/** For the tuner. Exporting each would keep the engine from treating them as constants here. */
export const SHAPE = { UNITS, TOP_UNITS, MEASURE_ROWS, TOP_ROWS, OUTPUT_ROW, WEIGHT_COUNT };

/**
 * Estimates what a board will cost in the moves to come. One layer of units looks at each colour
 * by itself, with the same weights for all, since no colour is special. A second layer reads their
 * means. It only adds, multiplies and divides, which every engine does alike.
 */
export class Network {
  // Left by the last evaluation, which is what fitting the weights needs.
  /** At `color * UNITS + unit`: the input to the first layer. */
  readonly inputs = new Float64Array(COLORS * UNITS);
  /** The units, as means over the colours, and then the top units. */
  readonly outputs = new Float64Array(UNITS + TOP_UNITS);
  readonly #weights: Float64Array;
  readonly #colors: number;

  constructor(weights: Float64Array, colors: number) {
    this.#weights = weights;
    this.#colors = colors;
  }

  evaluate(features: Features): number {
    const { inputs, outputs } = this;
    const { measures } = features;
    const weights = this.#weights;
    const colors = this.#colors;
    for (let color = FREE; color <= colors; color++) {
      for (let unit = 0; unit < UNITS; unit += 8) this.#sumEightUnits(features, color, unit);
    }
    let value = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      let shared = inputs[unit];
      for (let index = 0; index < measures.length; index++) {
        shared += measures[index] * weights[MEASURE_ROWS + index * UNITS + unit];
      }
      let sum = 0;
      for (let color = 1; color <= colors; color++) {
        sum += relu((inputs[color * UNITS + unit] += shared));
      }
      outputs[unit] = sum / colors;
      value += outputs[unit] * weights[OUTPUT_ROW + unit];
    }
    for (let top = 0; top < TOP_UNITS; top++) {
      const row = TOP_ROWS + top * (UNITS + 1);
      let sum = weights[row + UNITS];
      for (let unit = 0; unit < UNITS; unit++) sum += outputs[unit] * weights[row + unit];
      outputs[UNITS + top] = relu(sum);
      value += outputs[UNITS + top] * weights[OUTPUT_ROW + UNITS + top];
    }
    return 10 * value;
  }

  /** Most of the expert's time goes here. Sums in variables are far quicker than in an array. */
  #sumEightUnits({ traits, starts, ends }: Features, color: number, first: number): void {
    const weights = this.#weights;
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let index = starts[color], end = ends[color]; index < end; index++) {
      const row = traits[index] * UNITS + first;
      a += weights[row];
      b += weights[row + 1];
      c += weights[row + 2];
      d += weights[row + 3];
      e += weights[row + 4];
      f += weights[row + 5];
      g += weights[row + 6];
      h += weights[row + 7];
    }
    const { inputs } = this;
    const at = color * UNITS + first;
    inputs[at] = a;
    inputs[at + 1] = b;
    inputs[at + 2] = c;
    inputs[at + 3] = d;
    inputs[at + 4] = e;
    inputs[at + 5] = f;
    inputs[at + 6] = g;
    inputs[at + 7] = h;
  }
}

/** `Math.max(0, value)` without a branch, which the processor would often guess wrong. */
function relu(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/** A weight is kept as one printable character: this code, plus the weight times `SCALE`. */
export const ZERO = 79;
export const SCALE = 32;

export function readWeights(text: string): Float64Array {
  return new Float64Array(text.length).map((_, at) => (text.charCodeAt(at) - ZERO) / SCALE);
}
