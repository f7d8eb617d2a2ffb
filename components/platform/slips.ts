/** A misspelt attribute would be ignored in silence, as `gaol` for `goal`. */
import { GameError } from '../../games/core/errors.js';
import { kebabCase } from './attributes.js';

/** Those of standard elements that are one letter from one of ours. Editors and themes add them. */
const STANDARD = 'alt as code color link max name size sizes span'.split(' ');

/** An error for each of `names` that is nearly one of the `known`. Both may be in camel case. */
export function slipsAmong(names: Iterable<string>, known: readonly string[]): GameError[] {
  const attributes = [...known, 'lang'].map(kebabCase);
  return [...names].map(kebabCase).flatMap((name) => {
    // A framework's binding, such as `:seed`, is no slip.
    const isOdd = /^[a-z][a-z_-]*$/.test(name) && ![...attributes, ...STANDARD].includes(name);
    const meant = isOdd && attributes.find((attribute) => isOneSlipFrom(name, attribute));
    const message = `There is no attribute ${name}: did you mean ${meant}?`;
    return meant ? new GameError('unknown-option', message, name) : [];
  });
}

/** By a letter added, dropped or changed, or two swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  const first = [...`${typed} `].findIndex((letter, index) => letter !== meant[index]);
  const [one, other] = [typed.slice(first), meant.slice(first)];
  return (
    one.slice(1) === other ||
    one === other.slice(1) ||
    one.slice(1) === other.slice(1) ||
    one[1] + one[0] + one.slice(2) === other
  );
}
