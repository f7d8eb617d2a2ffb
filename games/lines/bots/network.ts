import { COLOR_BITS, MEASURES, TRAITS } from './features.js';
import type { Features } from './features.js';
import { COLORS } from './position.js';

export const UNITS = 8;
export const JUDGES = 6;
// Where each layer starts among the weights. A row of `UNITS` for each trait comes first.
export const MEASURE_ROWS = TRAITS * UNITS;
export const JUDGE_ROWS = MEASURE_ROWS + MEASURES * UNITS;
export const OUTPUT_ROW = JUDGE_ROWS + JUDGES * (UNITS + 1);

// Left by the last evaluation, which is what fitting the weights needs.
/** At `color * UNITS + unit`: the input to the first layer. */
export const inputs: Float64Array = new Float64Array(COLORS * UNITS);
/** The units, as means over the colours, and then the judges. */
export const outputs: Float64Array = new Float64Array(UNITS + JUDGES);

/**
 * Estimates how many balls a 9 x 9 board will hold in the moves to come. One layer of units looks
 * at each colour by itself, with the same weights for all, and a second layer judges their mean.
 * It only adds and multiplies, which every engine does alike.
 */
export function evaluate(
  weights: Float64Array,
  { traits, traitCount, measures }: Features,
  colors: number,
): number {
  inputs.fill(0);
  for (let index = 0; index < traitCount; index++) {
    const row = (traits[index] >> COLOR_BITS) * UNITS;
    const own = (traits[index] & ((1 << COLOR_BITS) - 1)) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) inputs[own + unit] += weights[row + unit];
  }
  let value = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    let shared = 0;
    for (let index = 0; index < MEASURES; index++) {
      shared += measures[index] * weights[MEASURE_ROWS + index * UNITS + unit];
    }
    let sum = 0;
    for (let color = 1; color <= colors; color++) {
      sum += positive((inputs[color * UNITS + unit] += shared));
    }
    outputs[unit] = sum / colors;
    value += outputs[unit] * weights[OUTPUT_ROW + unit];
  }
  for (let judge = 0; judge < JUDGES; judge++) {
    const row = JUDGE_ROWS + judge * (UNITS + 1);
    let sum = weights[row + UNITS];
    for (let unit = 0; unit < UNITS; unit++) sum += outputs[unit] * weights[row + unit];
    outputs[UNITS + judge] = positive(sum);
    value += outputs[UNITS + judge] * weights[OUTPUT_ROW + UNITS + judge];
  }
  return 35 + 10 * value;
}

/** `Math.max(0, value)` without a branch, which the processor would often guess wrong. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/**
 * A weight is kept as one printable character: this code, plus the weight times `SCALE`.
 * That makes most of them small letters, which compress best among code.
 */
export const ZERO = 105;
export const SCALE = 16;

export function readWeights(text: string): Float64Array {
  return Float64Array.from(text, (character) => (character.charCodeAt(0) - ZERO) / SCALE);
}
