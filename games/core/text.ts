import murmur from '@emotion/hash';

/** Undoes what editors do to a typed value: odd spaces, wide forms, curly quotes round it. */
export function tidy(text: string): string {
  const plain = text.replace(/[\u200b\ufeff\u00ad]/g, '').normalize('NFKC');
  const padding = /[\s"'‘’‚“”„«»]/;
  let start = 0;
  let end = plain.length;
  while (start < end && padding.test(plain[start])) start++;
  while (end > start && padding.test(plain[end - 1])) end--;
  return plain.slice(start, end);
}

/** JSON in ASCII alone, for the hash and base 64, which take one byte a character. */
export function asciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

/** 32 bits in base 36. Seeds, checksums and storage keys rest on it, so it can never change. */
export function digest(value: unknown): string {
  return murmur(asciiJson(value));
}
