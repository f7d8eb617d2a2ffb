/** An invitation's code, and the link that carries it. Digits suit every keyboard and language. */
import { tidy } from '../../games/core/text.js';
import { placeOf } from '../shared/links.js';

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

export function invitationLink(element: Element, code: string): string {
  const fragment = new URLSearchParams({ in: placeOf(element), join: code });
  return `${location.href.split('#')[0]}#${fragment}`;
}

/** What the page's address gives as the code for this element. It may have been cut short. */
export function linkedCode(element: Element): string | undefined {
  const { in: place, join } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return place === placeOf(element) ? join : undefined;
}

/** Takes a used invitation out of the address, or a reload would try it again. */
export function forgetLink(): void {
  history.replaceState(history.state, '', location.href.split('#')[0]);
}
