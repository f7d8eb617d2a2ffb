/** Reads the values that `getComputedStyle` gives. */
import type { Attributes } from './markup.js';

/** A colour within a computed style. A mixed one comes as `color(srgb …)`, from 0 to 1. */
export const COLOR = /(?:rgba?|color)\([^)]*\)/;

interface Color {
  readonly hex: string;
  readonly alpha: number;
}

export function readColor(text: string, brightness = 1): Color {
  const [red, green, blue, alpha = 1] = numbersIn(text);
  const scale = brightness * (text.startsWith('color') ? 255 : 1);
  const bytes = [red, green, blue].map((part) => Math.min(255, Math.round(part * scale)));
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return { hex: `#${hex.replace(/^(.)\1(.)\2(.)\3$/, '$1$2$3')}`, alpha };
}

/** Older programs read no alpha in a colour, so it gets an attribute of its own. */
export function paint(kind: 'fill' | 'stroke', { hex, alpha }: Color): Attributes {
  return { [kind]: hex, [`${kind}-opacity`]: alpha < 1 ? alpha : undefined };
}

export function numbersIn(text: string): number[] {
  return (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
}

/** Splits a computed list at the commas outside any parentheses. */
export function itemsIn(list: string): string[] {
  return list === 'none' ? [] : (list.match(/[^ ,](?:[^,(]|\((?:[^()]|\([^)]*\))*\))*/g) ?? []);
}
