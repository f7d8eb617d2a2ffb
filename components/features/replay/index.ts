/** Watching a record: after a game, from a link, or as the tag's own, with its author's comments. */
import { lacks } from '../../../games/core/errors.js';
import { MOST_STEPS } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { replayStyles } from '../../../styles/features/replay.js';
import { markStyles } from '../../../styles/ui/marks.js';
import type { Feature, Hooks, NamedAction } from '../../element/feature.js';
import { TEXT } from '../../platform/attributes.js';
import type { Layout } from '../../ui/marks/marks.js';
import { readCommentary, type CommentedPage } from './commentary.js';
import { renderComments } from './comments.js';
import { listenToHands } from './hands.js';
import type { MarkedBoard } from './marked-board.js';
import { renderReplayBar } from './replay-bar.js';
import { catalog } from './texts.js';

export { markedBoard } from './marked-board.js';

export interface ReplayProperties {
  /** A record to show. */
  replay: string | undefined;
  /** The move that a replay opens on. */
  at: number | undefined;
  /** Rings, arrows and boxes on a diagram or a replay. */
  marks: string | undefined;
}

/** Of the board under a replay's marks or comments, if it has any and its game takes marks. */
export function layoutOn(page: CommentedPage | undefined): Layout | undefined {
  return page?.commentary?.layout;
}

/** What a game tells of its replays. */
export interface ReplayLooks<G extends GameTypes, View> {
  /** Without one they take no marks. */
  readonly board?: MarkedBoard<G>;
  /** For a game in real time, whose players read a clock and not ticks. It has the text `time`. */
  readonly stepsPerSecond?: number;
  /** Whether the board has a use of its own for Enter and Space just now. */
  takesKeys?(view: View): boolean;
}

export function replays<G extends GameTypes, View>({
  board,
  stepsPerSecond,
  takesKeys,
}: ReplayLooks<G, View> = {}): Feature<G, View> {
  return {
    name: 'replay',
    catalog,
    styles: [replayStyles, markStyles],
    attributes: {
      replay: TEXT,
      at: { type: 'whole', min: 0, max: MOST_STEPS, default: undefined },
      marks: TEXT,
    },
    read(page, tag): CommentedPage {
      const { replay: own, at, marks } = page.settings as Partial<ReplayProperties>;
      const linked = tag.link.replay;
      if (marks && !own) tag.errors.push(lacks('marks', 'diagram or replay'));
      const commentary =
        own && !linked ? readCommentary(tag, board?.layoutOf, own, marks) : undefined;
      return {
        ...page,
        record: linked ?? own,
        step: linked ? 0 : at,
        stops: commentary?.comments.map(({ step }) => step) ?? [],
        isReplayOnly: !!own,
        commentary,
      };
    },
    join(context): Hooks<G> {
      const { game, locale } = context;
      listenToHands(context, () => !!takesKeys?.(context.view()));
      return {
        watch: (record) => ({
          id: 'watch',
          label: locale.t('watch'),
          run: () => game.playBack(record),
        }),
        afterGame(actions): NamedAction[] {
          const watch = context.offerToWatch(game.session.record);
          return watch ? [...actions, watch] : actions;
        },
        render: {
          board: () => board?.render(context),
          controls: (track) => renderReplayBar(context, track, stepsPerSecond),
          comments: () => renderComments(context),
        },
      };
    },
  };
}
