// A Rollup plugin: makes a script plain ASCII. A browser reads a classic script in the encoding of
// the page that loads it, and only ASCII means the same in all of them. esbuild escapes strings,
// but not regular expressions or tagged templates, where an escape means the same too.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function toAscii(code) {
  const [unsafe] = /\\\P{ASCII}.{0,60}/u.exec(code) ?? [];
  if (unsafe) throw new Error(`A backslash would swallow the escape at: ${unsafe}`);
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

export function asciiOnly() {
  return { name: 'ascii-only', renderChunk: toAscii };
}
