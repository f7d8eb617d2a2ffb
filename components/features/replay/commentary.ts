/** What an author adds to the tag's own replay: marks, and children that comment on one step. */
import { badOption, GameError } from '../../../games/core/errors.js';
import { openRecord } from '../../../games/core/open-record.js';
import { readOption } from '../../../games/core/options.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import { attempt, type PageError } from '../../platform/errors.js';
import { readMark, type Layout, type Mark } from '../../ui/marks/marks.js';
import { readList } from '../diagrams/read-diagram.js';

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

export interface CommentarySource {
  readonly record: string;
  readonly marks: string | undefined;
  /** The children that have `data-at`. */
  readonly children: readonly HTMLElement[];
  readonly letters: string | undefined;
}

/** Leaves out whatever is bad, and adds its fault to `errors`. A bad record is told elsewhere. */
export function readCommentary<G extends GameTypes>(
  { rules, diagrams }: Definition<G>,
  { record, marks, children, letters }: CommentarySource,
  errors: PageError[],
): Commentary | undefined {
  const timeline = (marks || children.length > 0) && attempt([], () => openRecord([rules], record));
  if (!timeline) return undefined;
  const sides = diagrams?.sidesOf?.(timeline.options);
  const layout = sides && { ...sides, letters };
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
