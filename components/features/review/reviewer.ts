import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, FeatureContext, Hooks, NamedAction } from '../../element/feature.js';
import type { Reviewed } from '../../element/view.js';
import type { ReplaySession } from '../../model/sessions/replay-session.js';
import type { Session } from '../../model/sessions/session.js';
import type { Assessment, Line, Moment, Shown, Teacher } from './lesson.js';
import { renderPanel, renderWait } from './panel.js';
import { Study } from './study.js';
import { renderTrack } from './track.js';

/** Marks a tag whose own `replay` is to be reviewed, as a tool's is. */
export const REVIEWED = 'data-recess-reviewed';

const PREVIOUS_ICON = 'M7 6v12M17 6l-6 6 6 6';

/** One element's review. Which moment it is at follows from the replay's step, and is kept nowhere. */
export class Reviewer<G extends GameTypes> implements Hooks<G>, ReactiveController {
  readonly render = {
    board: (): unknown => this.#shown?.overBoard,
    track: (): unknown => this.#replay && this.#renderTrack(this.#replay),
    comments: (): unknown => this.#replay && this.#renderPanel(this.#replay),
  };
  readonly #context: FeatureContext<G, string>;
  readonly #assessment: Assessment | undefined;
  readonly #study: Study<G>;
  #studied: Session<G> | undefined;
  #said = '';

  constructor(context: FeatureContext<G, string>, teacher: Teacher<G>) {
    this.#context = context;
    this.#assessment = teacher.assessment;
    this.#study = new Study(context.host, context.game.definition.rules, teacher);
    context.host.addController(this);
  }

  hostUpdate(): void {
    const { session } = this.#context.game;
    const { people, turn } = session;
    // A replay's record never changes, and a long one takes time to write.
    if (session === this.#studied && this.#replay) return;
    this.#studied = session;
    if (this.#replay) this.#study.turnTo(session.record);
    else if (this.#isRated)
      this.#study.turnTo(session.record, people.length > 1 ? turn : people[0]);
    else this.#study.turnTo(undefined);
  }

  /** The panel is no live region, since one that arrives with its words is not read out. */
  hostUpdated(): void {
    const lines = this.#replay ? this.#lines : [];
    const words = lines
      .map(({ title, text, unseen = '' }) => `${title} ${text} ${unseen}`)
      .join(' ');
    if (words && words !== this.#said) this.#context.announce(words);
    this.#said = words;
  }

  watch(record: string): NamedAction | undefined {
    const { game, locale } = this.#context;
    const run = (): void =>
      this.#assessment ? game.watch(record, Infinity) : game.playBack(record);
    return this.#isOffered ? { id: 'watch', label: locale.t('review'), run } : undefined;
  }

  ending(card: EndingCard): EndingCard {
    const { t } = this.#context.locale;
    return (this.#isRated && this.#assessment?.ending(card, this.#study.lesson, t)) || card;
  }

  reviewed(): Reviewed<G> | undefined {
    const shown = this.#shown;
    const isOwn = !this.#context.game.page.record;
    return (
      this.#replay && {
        player: this.#study.player,
        isOwn,
        isAtMoment: !!shown,
        guess: shown?.guess,
      }
    );
  }

  /** A graded page gives no advice, and an author's own replay says only what the author wrote. */
  get #isOffered(): boolean {
    const { host, game } = this.#context;
    const { settings, isReplayOnly } = game.page;
    return settings.hints && (!isReplayOnly || host.hasAttribute(REVIEWED));
  }

  /** Whether a person's game has ended, and is one that gets ratings. */
  get #isRated(): boolean {
    const { outcome, people } = this.#context.game.session;
    return this.#isOffered && !!this.#assessment && !!outcome && people.length > 0;
  }

  get #replay(): ReplaySession<G> | undefined {
    return this.#isOffered ? this.#context.game.replay : undefined;
  }

  /** One that is held does not flash by while the replay plays. */
  get #moment(): Moment<G> | undefined {
    const replay = this.#replay;
    if (!replay || replay !== this.#studied) return undefined;
    const { step, playing, seeking } = replay;
    return this.#study.lesson?.moments.findLast(({ at, span }) =>
      span ? at <= step && step <= span.end : at === step && !playing && !seeking,
    );
  }

  get #shown(): Shown<G> | undefined {
    return this.#moment?.show(this.#context);
  }

  get #lines(): Line[] {
    const { lesson, player } = this.#study;
    const shown = this.#shown;
    if (shown || !lesson) return shown ? [shown] : [];
    const { t } = this.#context.locale;
    const rated = this.#assessment?.summary(lesson, player, t) ?? [];
    const text = lesson.remark?.(t) ?? (lesson.moments.length === 0 && t('review.none'));
    return text ? [...rated, { title: '', text }] : rated;
  }

  #renderPanel({ step }: ReplaySession<G>): unknown {
    const { t } = this.#context.locale;
    const { lesson, progress, player } = this.#study;
    const isTall = !!this.#assessment;
    if (!lesson) return renderWait(progress, isTall, t);
    const { moments } = lesson;
    const moment = this.#moment;
    const now = moment?.at ?? step;
    const earlier = moments.findLast(({ at }) => at < now);
    // From the last moment the way leads to the summary, and from there round to the first.
    const later = moments.find(({ at }) => at > now) ?? (moment ? undefined : moments[0]);
    const onward = !later ? 'summary' : later === moments[0] ? 'review.first' : 'nextMoment';
    const steps = moments.length > 0 && {
      back: {
        label: t('previousMoment'),
        icon: PREVIOUS_ICON,
        disabled: !earlier,
        run: () => this.#goTo(earlier),
      },
      onward: { label: t(onward), run: () => this.#goTo(later) },
    };
    const action = moment
      ? this.#shown?.action
      : this.#assessment?.switchSides(lesson, player, t, (rival) => this.#turnTo(rival));
    const actionLeads = !!action && !!moment?.isGood;
    return renderPanel({ lines: this.#lines, action, actionLeads, isTall, ...steps }, t);
  }

  #renderTrack({ step, steps }: ReplaySession<G>): unknown {
    const { lesson } = this.#study;
    const graph = lesson && this.#assessment?.graph(lesson, step, this.#context.locale.t);
    return renderTrack(lesson?.moments ?? [], steps, graph);
  }

  #turnTo(player: number): void {
    this.#study.turnTo(this.#context.game.session.record, player);
    this.#goTo(undefined);
  }

  /** With no moment, to the end. */
  #goTo(moment: Moment<G> | undefined): void {
    const { game } = this.#context;
    game.replay?.stop();
    game.seek(moment?.at ?? Infinity);
    if (moment?.span) game.replay?.togglePlaying();
    game.proceed();
  }
}
