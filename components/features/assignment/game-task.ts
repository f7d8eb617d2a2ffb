import { html } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, Hooks, NamedAction, Notice } from '../../element/feature.js';
import { storeNotices } from '../../element/notices.js';
import type { SavedGames } from '../../element/saved-games.js';
import type { Keeper } from '../../model/keeping.js';
import { launch } from '../../platform/storage/student.js';
import type { Action } from '../../ui/buttons.js';
import { Attempts } from './attempts.js';
import { percentOf } from './grade.js';
import { openHandIn, type Desk } from './hand-in-dialog.js';
import { Homework } from './homework.js';
import { renderPupil } from './pupils.js';
import { renderTaskBar } from './task-bar.js';
import type { TaskPage } from './task-page.js';
import type { Context } from './texts.js';
import { handInLabel, verdictOn } from './verdict.js';
import type { Attempt } from './work.js';

/** A game's task as the student meets it: their work, the grade, and handing in. */
export class GameTask<G extends GameTypes> implements Hooks<G> {
  readonly render = {
    bar: (): unknown => this.#renderBar(),
    foot: (): unknown => (this.#isShown && !this.#isInEnding ? renderPupil(this.#desk) : undefined),
  };
  readonly #context: Context<G>;
  readonly #homework: Homework;

  constructor(context: Context<G>) {
    const { host, game, dialogs } = context;
    this.#context = context;
    this.#homework = new Homework(host, {
      changed: (isAnothers) => game.catchUp(isAnothers),
      flush: () => game.save(),
      isBusy: () =>
        game.definition.pacing.waitsForPlayer &&
        game.screen === 'playing' &&
        !dialogs.isOpen &&
        !document.hidden,
    });
  }

  keeper(page: TaskPage, saved: SavedGames<G>): Keeper<G> {
    const { game, store } = this.#context;
    this.#homework.open(page.task, store.enabled);
    return new Attempts(game.definition, page, saved, this.#homework);
  }

  bestScore(): number | undefined {
    const { task, work } = this.#homework;
    // The browser's results may be a whole class's.
    return task && Math.abs(work.counted?.merit ?? 0);
  }

  cost(): string | undefined {
    const { game, locale } = this.#context;
    const { grade } = game;
    return grade === null ? undefined : locale.t('giveUp', { percent: percentOf(grade) });
  }

  notices(): Notice[] {
    const { game, locale } = this.#context;
    return storeNotices(this.#homework.store, game.inProgress && game.grade !== null, locale.t);
  }

  afterGame(actions: NamedAction[], back: () => void): NamedAction[] {
    const ended = this.#endedAttempt;
    const handIn = ended && this.#handIn(back);
    if (!handIn) return actions;
    const label =
      this.#homework.work.counted?.id === ended.id
        ? this.#context.locale.t('handIn')
        : handIn.label;
    return [...actions, { ...handIn, id: 'handIn', label }];
  }

  ending(card: EndingCard): EndingCard {
    const ended = this.#endedAttempt;
    if (!ended) return card;
    const { passed, verdict } = verdictOn(this.#homework, ended, this.#context.locale.t);
    return {
      ...card,
      tone: passed ? 'won' : 'lost',
      // The next pupil sits down at this screen.
      lead: [renderPupil(this.#desk), html`<p class="grade">${verdict}</p>`, ...card.lead],
      next: passed ? card.actions.find(({ id }) => id === 'handIn') : card.next,
    };
  }

  /** A collection's puzzles are graded too, but keep their own bar, and lead on to the next. */
  get #isShown(): boolean {
    return !!this.#homework.task && this.#context.game.setup.entry === undefined;
  }

  get #endedAttempt(): Attempt | undefined {
    const { latest } = this.#homework;
    return this.#isShown && latest?.id === this.#context.game.localGame?.id ? latest : undefined;
  }

  get #isInEnding(): boolean {
    return !!(this.#endedAttempt && this.#context.dialogs.current?.ending);
  }

  get #desk(): Desk {
    const { dialogs, locale } = this.#context;
    return { homework: this.#homework, dialogs, locale };
  }

  #renderBar(): unknown {
    if (!this.#isShown) return undefined;
    return renderTaskBar(
      this.#context,
      this.#homework,
      this.#isInEnding ? undefined : this.#handIn(),
    );
  }

  /** The attempt that counts, unless a gradebook had no room for its record. */
  #handIn(back?: () => void): Action | undefined {
    const homework = this.#homework;
    const { t } = this.#context.locale;
    const { counted } = homework.work;
    const attempt = counted?.record || launch().mode ? counted : homework.latest;
    if (!attempt?.record) return undefined;
    const handIn = {
      verdict: verdictOn(homework, attempt, t).verdict,
      advice: t('handInDetail'),
      attempt: attempt.number,
      ending: 'txt',
      text: (label: string) => `${label} ${attempt.record}`,
    };
    const label = homework.isPassedOver ? t('handIn') : handInLabel(attempt, t);
    return { label, run: () => openHandIn(this.#desk, handIn, back) };
  }
}
