/** An invitation's code. Digits suit every keyboard and language. */
import { tidy } from '../../../../games/core/text.js';

const DIGITS = 12;
const LONGEST_TEXT = 2000;

export function newCode(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `${random}`.padStart(DIGITS, '0').slice(-DIGITS);
}

export function spacedCode(code: string): string {
  return code.replace(/\d{4}(?=\d)/g, '$& ');
}

/** Finds the code in what was typed or pasted: however it is grouped, among words, or in a link. */
export function readCode(typed: string): string | undefined {
  if (typed.length > LONGEST_TEXT) return undefined;
  const text = tidy(typed);
  const digits = (/[#&]join=([\d\s]*)/.exec(text)?.[1] ?? text).replace(/\D/g, '');
  return digits.length === DIGITS ? digits : undefined;
}
