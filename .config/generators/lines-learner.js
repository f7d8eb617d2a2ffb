// Gradient descent on the Lines network, for lines-tune.js.
import { SCALE, SHAPE, ZERO } from '../../games/lines/bots/network.ts';

const { UNITS, TOP_UNITS, MEASURE_ROWS, TOP_ROWS, OUTPUT_ROW } = SHAPE;
/** Pulls weights toward 0, which quiets rare traits and makes the file smaller. */
const DECAY = 0.02;
/** The largest weight that has a printable character. */
const LIMIT = (126 - ZERO) / SCALE;

export function createLearner(weights, colors) {
  const gradient = new Float64Array(weights.length);
  const momentum = new Float64Array(weights.length);
  const variance = new Float64Array(weights.length);
  const unitSlopes = new Float64Array(UNITS);
  const inputSlopes = new Float64Array((colors + 1) * UNITS);
  /** The weights that are not rounded yet. */
  const unrounded = [...weights.keys()];
  let steps = 0;

  return {
    /** Adds `slope` times the gradient of a network's last evaluation, which was of this board. */
    addGradient({ inputs, outputs }, { traits, starts, ends, measures }, slope) {
      for (let index = 0; index < UNITS + TOP_UNITS; index++)
        gradient[OUTPUT_ROW + index] += slope * outputs[index];
      for (let unit = 0; unit < UNITS; unit++)
        unitSlopes[unit] = slope * weights[OUTPUT_ROW + unit];
      for (let top = 0; top < TOP_UNITS; top++) {
        if (outputs[UNITS + top] === 0) continue;
        const topSlope = slope * weights[OUTPUT_ROW + UNITS + top];
        const row = TOP_ROWS + top * (UNITS + 1);
        gradient[row + UNITS] += topSlope;
        for (let unit = 0; unit < UNITS; unit++) {
          gradient[row + unit] += topSlope * outputs[unit];
          unitSlopes[unit] += topSlope * weights[row + unit];
        }
      }
      for (let unit = 0; unit < UNITS; unit++) {
        const each = unitSlopes[unit] / colors;
        let sum = 0;
        for (let at = UNITS + unit; at < (colors + 1) * UNITS; at += UNITS)
          sum += inputSlopes[at] = each * +(inputs[at] > 0);
        inputSlopes[unit] = sum;
        for (let index = 0; index < measures.length; index++)
          gradient[MEASURE_ROWS + index * UNITS + unit] += measures[index] * sum;
      }
      for (let color = 0; color <= colors; color++) {
        for (let unit = 0; unit < UNITS; unit++) {
          const inputSlope = inputSlopes[color * UNITS + unit];
          if (inputSlope === 0) continue;
          for (let index = starts[color], end = ends[color]; index < end; index++)
            gradient[traits[index] * UNITS + unit] += inputSlope;
        }
      }
    },

    /** One step of AdamW. Then the `rounded` share of the weights is fixed, the most telling first. */
    step(rate, rounded) {
      const biasCorrection = 1 - 0.999 ** ++steps;
      for (const index of unrounded) {
        momentum[index] += (gradient[index] - momentum[index]) / 10;
        variance[index] += (gradient[index] * gradient[index] - variance[index]) / 1000;
        const step = momentum[index] / (Math.sqrt(variance[index] / biasCorrection) + 1e-3);
        const weight = weights[index] - rate * (step + DECAY * weights[index]);
        weights[index] = Math.min(LIMIT, Math.max(-LIMIT, weight));
      }
      gradient.fill(0);
      if (rounded <= 0) return;
      if (unrounded.length === weights.length) unrounded.sort((a, b) => variance[a] - variance[b]);
      // Slowly at first: the few weights that matter most need the most making up for.
      for (const index of unrounded.splice(Math.floor(weights.length * (1 - rounded ** 2))))
        weights[index] = Math.round(weights[index] * SCALE) / SCALE;
    },

    /** The weights as `readWeights` reads them. A trait that never came up gets none. */
    text: () =>
      String.fromCharCode(
        ...weights.map(
          (weight, index) => ZERO + (variance[index] ? Math.round(weight * SCALE) : 0),
        ),
      ),
  };
}
