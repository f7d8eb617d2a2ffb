/** What a gamepad's axes and buttons mean, with the standard mapping and without it. */
import { directionOf, type Direction } from '../../../games/tanks/units.js';

export interface PadReading {
  drive: Direction | undefined;
  fire: boolean;
  start: boolean;
}

export type PadReader = (pad: Gamepad) => PadReading;

const DEAD_ZONE = 0.4;
/** How far a value may be from a whole number, and still count as it. */
const NOISE = 0.1;
/** A trigger passes through the middle in fewer readings than these. A stick stays there. */
const READINGS_AT_REST = 15;

/** A reader learns the axes of a pad as it goes, so each pad needs its own. */
export function readerFor({ mapping }: Gamepad): PadReader {
  return mapping === 'standard' ? readStandard : unmappedReader();
}

function readStandard({ axes: [x = 0, y = 0], buttons }: Gamepad): PadReading {
  const [select, start, up, down, left, right] = [8, 9, 12, 13, 14, 15];
  const held = (button: number): number => Number(buttons[button]?.pressed ?? 0);
  return {
    drive: steering(held(right) - held(left) || x, held(down) - held(up) || y),
    fire: buttons.slice(0, select).some(({ pressed }) => pressed),
    start: !!held(start),
  };
}

/**
 * Without a mapping there is only what most pads do: the stick is the first two axes, the D-pad is
 * the last two or a hat, and the face and shoulder buttons are the first six.
 */
function unmappedReader(): PadReader {
  const known: Axis[] = [];
  return ({ axes: values, buttons }) => {
    const axes = values.map((value, index) => (known[index] ??= new Axis(value)).read(value));
    const [x, y] = axes.slice(0, 2).map(({ tilt }) => tilt);
    const [dx, dy] = axes.slice(-2).map(({ tilt, isAnalog }) => (isAnalog ? 0 : tilt));
    // An Xbox pad has eleven buttons, and its Start comes earlier than that of the others.
    const start = buttons.length === 11 ? 7 : 9;
    return {
      drive: axes.find(({ hat }) => hat)?.hat ?? steering(dx, dy) ?? steering(x, y),
      fire: buttons.slice(0, 6).some(({ pressed }) => pressed),
      start: !!buttons[start]?.pressed,
    };
  };
}

function steering(dx = 0, dy = 0): Direction | undefined {
  return Math.hypot(dx, dy) > DEAD_ZONE ? directionOf(dx, dy) : undefined;
}

/** A hat's eight positions, clockwise from -1 to 1. A diagonal goes up or down. */
const HAT: readonly Direction[] = ['up', 'up', 'right', 'down', 'down', 'down', 'left', 'up'];

/** One axis, whose kind shows only in the values that it takes. */
class Axis {
  /** Whether it has stopped between the middle and an end, as no D-pad can. */
  isAnalog = false;
  #isHat = false;
  #restsInMiddle: boolean;
  #readingsInMiddle = 0;
  #value = 0;

  constructor(first: number) {
    this.#restsInMiddle = Math.abs(first) < DEAD_ZONE;
  }

  /** Nothing for a trigger or a pedal, which rests at one end. */
  get tilt(): number {
    return this.#restsInMiddle && !this.#isHat ? this.#value : 0;
  }

  get hat(): Direction | undefined {
    return this.#isHat ? HAT[Math.round(((this.#value + 1) / 2) * (HAT.length - 1))] : undefined;
  }

  read(value: number): this {
    this.#value = value;
    this.#readingsInMiddle = Math.abs(value) < DEAD_ZONE ? this.#readingsInMiddle + 1 : 0;
    this.#restsInMiddle ||= this.#readingsInMiddle >= READINGS_AT_REST;
    // A hat at rest reports a value beyond the range of an axis.
    this.#isHat ||= value > 1 + NOISE;
    this.isAnalog ||= Math.abs(value - Math.round(value)) > NOISE;
    return this;
  }
}
