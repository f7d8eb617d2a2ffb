/**
 * How tall an embed will be, as a function of the width that it gets. A snippet is pasted into a page
 * of any width, so this cannot be measured on the preview. All lengths are in px, at the usual font.
 */
import { diagramOn, type Diagram } from '../../../features/diagrams/index.js';
import { commentedSteps, LAB, type Embed } from '../../site-page/index.js';
import { read } from '../reading.js';
import { recordIn } from '../replay/record.js';

/** The height is `base + slope × width`. */
interface Line {
  readonly base: number;
  readonly slope: number;
}

interface Room extends Line {
  /** The most of the page's width that it takes. */
  readonly width: number;
  readonly least: number;
  readonly most: number;
  /** Another layout, under this width. */
  readonly narrow?: Line & { readonly under: number };
}

/** The options, of any game, that decide its shape. */
interface Shape {
  readonly solo?: boolean;
  readonly preset?: string;
  readonly columns?: number;
  readonly rows?: number;
}

const BARS = {
  toolbar: 46,
  mode: 40,
  task: 64,
  replay: 68,
  review: 216,
  comments: 64,
  gradebook: 64,
  pad: 146,
};
/** What their buttons add to two of the bars on a touch screen. */
const FOR_TOUCH = { task: 14, replay: 20 };
const TEXT = { letter: 9, line: 24, gap: 16, narrowest: 300 };

const ONE_FIELD: Room = { width: 520, base: 131, slope: 1, least: 0, most: 625 };
const TWO_FIELDS: Room = {
  width: 860,
  base: 165,
  slope: 0.47,
  least: 0,
  most: 570,
  narrow: { under: 538, base: 200, slope: 1.32 },
};
const OPEN_FIELD: Room = { width: 660, base: 90, slope: 0.75, least: 0, most: 584 };
const MAZE: Room = { width: 660, base: 86, slope: 1, least: 0, most: 624 };
const LAB_ROOM: Room = {
  width: 1100,
  base: 1100,
  slope: 0,
  least: 0,
  most: 1100,
  narrow: { under: 750, base: 1700, slope: 0 },
};
const PHONE = 430;

/** The element as it first appears, without its caption. */
export function firstRoomOf(embed: Embed): Room {
  const { values } = embed;
  const diagram = diagramOn(read(embed).page);
  if (diagram) return diagramRoom(diagram);
  const room = gameRoom(embed);
  const bars =
    (values.mode && values.mode !== 'menu' ? BARS.mode : 0) +
    (values.goal ? BARS.task : 0) +
    (values.toolbar === 'off' ? -BARS.toolbar : values.replay ? BARS.replay : 0) +
    (commentedSteps(values).length > 0 ? BARS.comments : 0);
  // A style attribute cannot ask for a touch screen, so a narrow page gets half of the pad's room.
  const narrow = { under: PHONE, base: room.base + BARS.pad / 2, slope: room.slope };
  return taller(hasPad(embed) ? { ...room, narrow } : room, () => bars);
}

/** The embed at its tallest, with all its words, since an iframe does not grow. */
export function frameRoomOf(embed: Embed): Room {
  const { heading, instructions, caption, right, wrong, replay, count, ...values } = embed.values;
  const diagram = diagramOn(read(embed).page);
  const room = diagram ? diagramRoom(diagram) : gameRoom(embed, true);
  const comments = commentedSteps(values).map((step) => values[`comment-${step}`]);
  const controls = hasPad(embed) ? BARS.pad : BARS.replay + FOR_TOUCH.replay;
  const inPlay =
    controls + (replay ? 0 : BARS.task + FOR_TOUCH.task) + (count ? BARS.gradebook : 0);
  const hasReview = !replay && read(embed).page?.settings.hints;
  const bars = diagram ? 0 : Math.max(inPlay, hasReview ? BARS.review + FOR_TOUCH.replay : 0);
  const words = (width: number): number =>
    1.5 * heightOfText(heading, width / 1.5) +
    heightOfText(instructions, width) +
    heightOfText(caption, width) +
    Math.max(...[right, wrong].map((text) => heightOfText(text, width))) +
    Math.max(0, ...comments.map((text) => heightOfText(text ?? ' ', width) + TEXT.line));
  const wide = { ...room, width: Math.max(room.width, TEXT.narrowest) };
  return taller(wide, (width) => bars + words(width) + TEXT.gap);
}

/** At any width. */
export function tallestOf({ most, narrow }: Room): number {
  return Math.ceil(Math.max(most, narrow ? narrow.base + narrow.slope * narrow.under : 0));
}

/** As a CSS length. `unit` is a hundredth of the width. */
export function lengthOf(room: Room, unit: '%' | 'cqw'): string {
  const px = (length: number): string => `${Math.ceil(length)}px`;
  const line = ({ base, slope }: Line): string => `${px(base)} + ${Math.ceil(100 * slope)}${unit}`;
  const wide = `clamp(${px(room.least)}, ${line(room)}, ${px(room.most)})`;
  if (!room.narrow) return wide;
  // The difference is vast on a narrow page, and below zero on a wide one.
  const switchOver = `${px(room.narrow.under * 1000)} - 100000${unit}`;
  return `min(${line(room.narrow)}, max(${switchOver}, ${wide}))`;
}

export function taller(room: Room, extraAt: (width: number) => number): Room {
  const { base, least, most, narrow, width } = room;
  const extra = extraAt(TEXT.narrowest);
  return {
    ...room,
    base: base + extra,
    least: least + extra,
    most: most + extraAt(width),
    ...(narrow && { narrow: { ...narrow, base: narrow.base + extra } }),
  };
}

/** A player `mayChoose` another mode, in which the board has another shape. */
function gameRoom(embed: Embed, mayChoose = false): Room {
  const { tag, values } = embed;
  const options = recordIn(values.replay)?.options ?? read(embed).rules;
  const { solo, preset, columns = 1, rows = 1 } = options as Shape;
  const isOther = !values.replay && (mayChoose || values.mode === 'daily');
  if (tag === LAB) return LAB_ROOM;
  if (tag === 'sea-battle') {
    if (solo || values.mode === 'daily') return ONE_FIELD;
    return isOther ? { ...TWO_FIELDS, least: ONE_FIELD.most, most: ONE_FIELD.most } : TWO_FIELDS;
  }
  if (tag === 'tank-arena')
    return (preset === 'arena' || preset === 'waves') && !isOther ? OPEN_FIELD : MAZE;
  const slope = rows / columns;
  return {
    width: 520,
    base: 162 - 18 * slope,
    slope,
    least: 342,
    most: 162 + 502 * Math.min(slope, 1),
  };
}

function hasPad({ tag, values }: Embed): boolean {
  return tag === 'tank-arena' && !values.replay && !values.diagram;
}

/** As the sheets in styles/features/diagrams/ draw it. */
function diagramRoom({ layout: { columns, rows }, answers }: Diagram): Room {
  const [cell, narrowest, verdict] = answers.length > 0 ? [40, 256, 76] : [30.4, 0, 0];
  const width = Math.ceil(Math.min(Math.max(narrowest, columns * cell + 32), 576));
  const slope = rows / columns;
  const base = 30 + verdict - 31 * slope;
  return { width, base, slope, least: 0, most: base + slope * width };
}

/** A guess that errs on the tall side. Each line of the text is a paragraph. */
function heightOfText(text: string | undefined, width: number): number {
  const heights = (text?.split('\n') ?? []).filter(Boolean).map((paragraph) => {
    const letters = paragraph.replace(/\p{Script=Han}/gu, 'xx').length;
    return Math.ceil((letters * TEXT.letter) / (width - 2 * TEXT.gap)) * TEXT.line + TEXT.gap;
  });
  return heights.reduce((sum, height) => sum + height, 0);
}
