// Spells a text of any alphabet in the commonest characters of code, which gzip writes in the fewest
// bits. The alphabet is cut into pages. A letter of the first page is one digit, and any other has
// its page's digit before it.

const DIGITS =
  'etsnoiral,()hcd.u=pm{}f:gb;yv&wx?k![]+>-#$jqzSTACEOPM1 0_2NRLDIBFHGUVWKJQXYZ3456789*%@^~|';

/** Runs in the script. `steps` lead from each letter's code to the next one's. */
export function spelt(numbers, steps, digits, pageSize) {
  let [code, page, text] = [0, 0, ''];
  const letters = steps.map((step) => String.fromCharCode((code += step)));
  for (const character of numbers) {
    const digit = digits.indexOf(character);
    if (digit < pageSize) text += letters[page * pageSize + digit];
    page = Math.max(0, digit - pageSize + 1);
  }
  return text;
}

/** For each of some texts, which share one alphabet, the arguments of `spelt`. */
export function numbered(texts) {
  const counts = new Map();
  for (const letter of texts.join('').split('')) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const byCount = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  // Chinese is smallest in pages of 20, as long as there are digits enough for them.
  const pageSize = byCount.length > 200 && byCount.length < 1200 ? 20 : 40;
  // In the order of their codes, the steps between the rest are small.
  const letters = [...byCount.slice(0, pageSize), ...byCount.slice(pageSize).sort()];
  const steps = letters.map((one, at) => one.charCodeAt(0) - (letters[at - 1]?.charCodeAt(0) ?? 0));
  const digits = DIGITS.slice(0, pageSize + Math.ceil(letters.length / pageSize));
  if (digits === DIGITS) throw new Error(`${letters.length} letters are too many to number.`);
  const numberOf = (letter) => {
    const index = letters.indexOf(letter);
    const page = Math.floor(index / pageSize);
    return (page ? digits[pageSize + page - 1] : '') + digits[index % pageSize];
  };
  return texts.map((text) => [text.split('').map(numberOf).join(''), steps, digits, pageSize]);
}
