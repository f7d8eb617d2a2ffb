/** Finds records in any text by their own pattern and checksum, in time linear in its length. */
import { attempt } from '../../../../games/core/errors.js';
import { parseRecord } from '../../../../games/core/record.js';
import { LABEL, readLabel } from '../../../features/assignment/index.js';
import type { RecordWork } from '../work/work.js';

export interface Found extends RecordWork {
  /** Its place in the text, with its label or the link that it is in, if any. */
  readonly start: number;
  readonly end: number;
}

/** What mail and rich-text editors put into a long word. */
const BREAK = /[\s>\u200b\u00ad]+|&nbsp;|<\/?(?:br|wbr|p|div|span)\b[^<>]{0,200}>/gi;
/** A header is JSON, whose first characters are `eyJ` in base 64. The next record ends a run. */
const RUN = /RG\d{1,9}\.eyJ[\w.-]*?(?=RG\d{1,9}\.eyJ|[^\w.-]|$)/g;
/** 32 bits in base 36. */
const CHECKSUM = /\.[01][a-z\d]{6}/g;
/** Each try reads the whole record. Only the words after a record can hold a false checksum. */
const MOST_TRIES = 4;
const LINK = /(?:https?|file):\/\/(?:(?!:\/\/)[^\0"<])*(?:replay|challenge)=$/;
const LONGEST_ADDRESS = 500;
const LAST_LABEL = new RegExp(`^${LABEL.source}$`);
/** Too long a word for a name. */
const PIECE = /^[\w.-]{40,}$/;

export function* findRecords(text: string): Generator<Found, undefined> {
  const joined = text.replace(BREAK, '');
  const placeInText = placesIn(text);
  let searched = 0;
  for (const { 0: run, index } of joined.matchAll(RUN)) {
    const before = joined.slice(searched, index);
    const [lead = ''] =
      LAST_LABEL.exec(before.slice(before.lastIndexOf('['))) ??
      LINK.exec(before.slice(-LONGEST_ADDRESS)) ??
      [];
    const start = placeInText(index - lead.length);
    const record = wholeRecordIn(run) ?? damagedRecordIn(run, text, placeInText(index));
    searched = index + record.length;
    yield { record, label: readLabel(lead), start, end: placeInText(searched - 1) + 1 };
  }
}

/** With the breaks gone, a run goes on into whatever words follow the record. */
function wholeRecordIn(run: string): string | undefined {
  return [...run.matchAll(CHECKSUM)]
    .slice(-MOST_TRIES)
    .map(({ 0: checksum, index }) => run.slice(0, index + checksum.length))
    .findLast((record) => attempt([], () => parseRecord(record)));
}

/** With no checksum to end it, a record is its first word and the pieces that follow that. */
function damagedRecordIn(run: string, text: string, start: number): string {
  // Breaks take up less room than the pieces between them.
  const [first, ...words] = text.slice(start, start + 2 * run.length).split(BREAK);
  const end = words.findIndex((word) => !PIECE.test(word));
  return run.slice(0, [first, ...(end < 0 ? words : words.slice(0, end))].join('').length);
}

/** Turns places in the joined text, asked for in rising order, into places in `text`. */
function placesIn(text: string): (place: number) => number {
  const breaks = text.matchAll(BREAK);
  let next = breaks.next().value;
  let skipped = 0;
  return (place) => {
    for (; next && next.index <= place + skipped; next = breaks.next().value) {
      skipped += next[0].length;
    }
    return place + skipped;
  };
}
