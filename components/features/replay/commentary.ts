/** What an author adds to the tag's own replay: marks, and children that comment on one step. */
import { attempt, badOption, GameError } from '../../../games/core/errors.js';
import { openRecord } from '../../../games/core/open-record.js';
import { readOption } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Tag } from '../../element/feature.js';
import type { Page } from '../../model/page.js';
import type { Translate } from '../../platform/texts/texts.js';
import { readList, readMark, type Layout, type Mark } from '../../ui/marks/marks.js';

export interface Comment {
  readonly element: HTMLElement;
  readonly step: number;
  readonly marks: readonly Mark[];
}

export interface Commentary {
  /** Absent in a game whose replays take no marks. */
  readonly layout: Layout | undefined;
  /** These show at every step. */
  readonly marks: readonly Mark[];
  readonly comments: readonly Comment[];
}

export interface CommentedPage extends Page {
  readonly commentary?: Commentary | undefined;
}

/** The board of a game with these options, as its marks name it. */
export type LayoutOf<G extends GameTypes> = (options: G['options'], t: Translate<string>) => Layout;

export function commentChildren(element: Element | undefined): HTMLElement[] {
  return [...(element?.querySelectorAll<HTMLElement>(':scope > [data-at]') ?? [])];
}

/** Leaves out whatever is bad, and adds its fault to the tag's errors. A bad record is told elsewhere. */
export function readCommentary<G extends GameTypes>(
  { definition: { rules }, element, text, errors }: Tag<G>,
  layoutOf: LayoutOf<G> | undefined,
  record: string,
  marks: string | undefined,
): Commentary | undefined {
  const children = commentChildren(element);
  const timeline = (marks || children.length > 0) && attempt([], () => openRecord([rules], record));
  if (!timeline) return undefined;
  const layout = layoutOf?.(timeline.options, text);
  const readMarks = (name: string, list: string | undefined): Mark[] =>
    readList(name, list, errors, (item) => {
      if (layout) return readMark(item, layout);
      throw new GameError(
        'bad-option',
        `${name} cannot go on this game’s replays, only on its diagrams.`,
        name,
      );
    });
  const readStep = (text: string | undefined): number => {
    const steps = Math.ceil(timeline.length / timeline.stride);
    const step = attempt([], () =>
      readOption('data-at', { type: 'whole', min: 0, max: steps }, text),
    );
    if (step !== undefined) return step as number;
    throw badOption('data-at', text, `a whole number up to ${steps}, the length of this record`);
  };
  const comments = children.flatMap((element) => {
    const step = attempt(errors, () => readStep(element.dataset.at));
    return step === undefined
      ? []
      : { element, step, marks: readMarks('data-marks', element.dataset.marks) };
  });
  return { layout, marks: readMarks('marks', marks), comments };
}
