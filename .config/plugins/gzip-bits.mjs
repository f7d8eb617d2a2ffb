// About how many bits gzip spends on each part of a text, which is given as ASCII codes.

export const WINDOW = 32_500;
const [SHORTEST, LONGEST] = [3, 258];
/** How many earlier places with the same first letters are looked at. */
const MOST_TRIED = 128;

export function bitsOfRepeat(distance, length) {
  return 11 + 0.7 * (32 - Math.clz32(distance)) + (length > 10 ? 29.5 - Math.clz32(length) : 0);
}

/** For each place, the longest repeat that starts there. */
function repeatsIn(text) {
  const [lengths, distances, earlier] = [0, 0, 0].map(() => new Int32Array(text.length));
  const latest = new Int32Array(2 ** 21).fill(-WINDOW);
  for (let here = 0; here <= text.length - SHORTEST; here++) {
    const start = (text[here] << 14) | (text[here + 1] << 7) | text[here + 2];
    let there = (earlier[here] = latest[start]);
    latest[start] = here;
    for (let left = MOST_TRIED; left > 0 && here - there < WINDOW; left--, there = earlier[there]) {
      if (text[there + lengths[here]] !== text[here + lengths[here]]) continue;
      let length = 0;
      while (length < LONGEST && text[there + length] === text[here + length]) length++;
      if (length <= lengths[here]) continue;
      lengths[here] = length;
      distances[here] = here - there;
    }
  }
  return { lengths, distances };
}

/** By code, for a character that is in no repeat. */
function bitsOfLetters(text, lengths) {
  const counts = new Float32Array(128).fill(1);
  let symbols = 128;
  for (let here = 0; here < text.length; symbols++) {
    if (lengths[here] >= SHORTEST && lengths[here] >= lengths[here + 1]) here += lengths[here];
    else counts[text[here++]]++;
  }
  return counts.map((count) => Math.log2(symbols / count));
}

/** The bits of each of the `letters`, and of all the text `before` a place and `from` it on. */
export function gzipBitsOf(text) {
  const { lengths, distances } = repeatsIn(text);
  const letters = bitsOfLetters(text, lengths);
  const before = new Float64Array(text.length + 1).fill(Infinity, 1);
  const from = new Float64Array(text.length + 1);
  const bitsOf = (here, length) =>
    length < SHORTEST ? length * letters[text[here]] : bitsOfRepeat(distances[here], length);
  const longer = (length) => Math.max(SHORTEST, length + 1);
  for (let here = 0; here < text.length; here++) {
    for (let length = 1; length <= (lengths[here] || 1); length = longer(length))
      before[here + length] = Math.min(before[here + length], before[here] + bitsOf(here, length));
  }
  for (let here = text.length - 1; here >= 0; here--) {
    from[here] = Infinity;
    for (let length = 1; length <= (lengths[here] || 1); length = longer(length))
      from[here] = Math.min(from[here], bitsOf(here, length) + from[here + length]);
  }
  return { letters, before, from };
}
