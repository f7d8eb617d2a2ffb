/**
 * An iframe's size is fixed when it is pasted, so it cannot be that of the preview, which depends on
 * the author's screen. These hold a game at its tallest: with a touch pad, a task or a replay's bar.
 */
import { diagramOn } from '../../../features/diagrams/index.js';
import { LAB, type Embed } from '../../site-page/index.js';
import { read } from '../reading.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const ONE_BOARD: Size = { width: 520, height: 740 };
const SIZES: Record<string, Size> = {
  // On a phone its two fields stand one above the other.
  'sea-battle': { width: 860, height: 830 },
  'tank-arena': { width: 660, height: 810 },
  [LAB]: { width: 1100, height: 960 },
};

/** In px, as styles/features/diagrams.ts draws them at the usual size of text. */
const DIAGRAM = { cell: 31, exerciseCell: 40, widest: 544, margins: 36, verdict: 110 };
const TEXT = { letter: 9, line: 24, gap: 16, narrowest: 340 };

export function frameSizeOf(embed: Embed): Size {
  const { heading, instructions, caption, right, wrong } = embed.values;
  const { width, height } = elementSizeOf(embed);
  const room = (text = '', scale = 1): number => scale * heightOfText(text, width / scale);
  const texts = room(heading, 1.5) + room(instructions) + room(caption);
  return { width, height: Math.ceil(height + texts + Math.max(room(right), room(wrong))) };
}

function elementSizeOf(embed: Embed): Size {
  const { page, inForce } = read(embed);
  const diagram = diagramOn(page);
  if (!diagram) return page && inForce.solo ? ONE_BOARD : (SIZES[embed.tag] ?? ONE_BOARD);
  const { columns, rows } = diagram.layout;
  const isExercise = diagram.answers.length > 0;
  const cell = isExercise ? DIAGRAM.exerciseCell : DIAGRAM.cell;
  const board = Math.min(Math.max(columns, isExercise ? 6 : 0) * cell, DIAGRAM.widest);
  return {
    width: Math.max(board + DIAGRAM.margins, TEXT.narrowest),
    height: (board * rows) / columns + DIAGRAM.margins + (isExercise ? DIAGRAM.verdict : 0),
  };
}

/** A guess that errs on the tall side. Each line of the text is a paragraph. */
function heightOfText(text: string, width: number): number {
  const heights = text
    .split('\n')
    .filter(Boolean)
    .map((paragraph) => {
      const letters = paragraph.replace(/\p{Script=Han}/gu, 'xx').length;
      return Math.ceil((letters * TEXT.letter) / width) * TEXT.line + 2 * TEXT.gap;
    });
  return heights.reduce((sum, height) => sum + height, 0);
}
