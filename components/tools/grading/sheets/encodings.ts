/** Text from bytes. Without a byte order mark, only a person can tell which spelling is right. */

const ENCODINGS = [
  ...[1252, 1251, 1250, 1253, 1254, 1255, 1256, 1257].map((page) => `Windows-${page}`),
  ...['GBK', 'Big5', 'Shift_JIS', 'EUC-KR', 'KOI8-R', 'Macintosh', 'UTF-16'],
];
const SAMPLE_BYTES = 20_000;
const PREVIEW_CHARACTERS = 48;
const NEWLINE = 10;

/** A byte order mark overrules the encoding. */
export function decode(blob: Blob, encoding = 'UTF-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(blob, encoding);
  });
}

/** UTF-16 with no byte order mark, read as UTF-8. */
export function isWide(text: string): boolean {
  return /\0.\0.\0/.test(text);
}

/** None if `text`, the file as it reads with no encoding given, has lost nothing. */
export async function encodingChoices(
  blob: Blob,
  text: string,
): Promise<[string, string][] | undefined> {
  // A replacement mark that was not in the file takes more room than the bytes that it stands for.
  const hasLoss = text.includes('\ufffd') && new Blob([text]).size > blob.size;
  if (!hasLoss && !isWide(text)) return undefined;
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const firstForeign = bytes.findIndex((byte) => byte > 127);
  const start = bytes.lastIndexOf(NEWLINE, Math.max(0, firstForeign)) + 1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  return ENCODINGS.map((encoding) => [encoding, `${preview(sample, encoding)} (${encoding})`]);
}

/** The first cells that encodings disagree on, which are mostly names. */
function preview(sample: Uint8Array, encoding: string): string {
  const cells = new TextDecoder(encoding).decode(sample).split(/[,;"\t\r\n]+/);
  const foreign = cells.filter((cell) => /[^ -~]/.test(cell));
  return (foreign.length > 0 ? foreign : cells).join(', ').slice(0, PREVIEW_CHARACTERS);
}
