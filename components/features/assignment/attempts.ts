import { attempt } from '../../../games/core/errors.js';
import { isWithinLimits } from '../../../games/core/open-record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { digest } from '../../../games/core/text.js';
import type { SavedGames } from '../../element/saved-games.js';
import type { Definition } from '../../model/definition.js';
import type { GameSlot, Keeper } from '../../model/keeping.js';
import { hasBegun, type LocalGame, type SavedGame } from '../../model/local-game.js';
import { identityOf, seedOf, type Setup } from '../../model/setup.js';
import { gradeOf, isOfTask } from './attempt-grade.js';
import { gradeOfGame, gradingOf, type GradedGame } from './grade.js';
import type { Homework } from './homework.js';
import type { TaskPage } from './task-page.js';
import { laterSeed } from './task.js';
import { EARLIER, FOR_GOOD, nextAttempt, type Draft, type Work } from './work.js';

/** An attempt in progress. */
interface GameDraft extends Draft, Pick<SavedGame<GameTypes>, 'seconds' | 'draft' | 'helped'> {
  readonly text: string;
  /** Tells one puzzle of a collection from another. */
  readonly setup: string;
  readonly number: number;
  readonly began: number;
}

/**
 * The games at a page's task. From its first move each lies in the student's work, and no longer
 * among the page's saved games. Every one that has begun is graded, however it ends.
 */
export class Attempts<G extends GameTypes> implements Keeper<G> {
  readonly #definition: Definition<G>;
  readonly #page: TaskPage;
  readonly #saved: SavedGames<G>;
  readonly #homework: Homework;
  /** Games that are damaged, or of a later release. They stay where they are. */
  readonly #unreadable = new Set<string>();

  constructor(definition: Definition<G>, page: TaskPage, saved: SavedGames<G>, homework: Homework) {
    this.#definition = definition;
    this.#page = page;
    this.#saved = saved;
    this.#homework = homework;
    if (page.task && !page.isStandIn) this.#migrate();
  }

  grade(game: LocalGame<G>): number | null {
    return gradeOf(this.#definition, this.#page, game);
  }

  /** A named student has storage of their own already. */
  pupil(): string | undefined {
    const { owner, heir, person } = this.#homework;
    return owner === heir ? undefined : person;
  }

  slotFor(setup: Setup, seed?: string): GameSlot<G> | undefined {
    if (!isOfTask(this.#definition, this.#page, setup)) return undefined;
    // One pupil's practice must not become the next one's attempt.
    const plain = this.#saved.slotFor(setup, seed, setup.mode && this.pupil());
    const homework = this.#homework;
    const progressOf = (draft: GameDraft | undefined): string =>
      JSON.stringify([homework.owner, this.#number, draft?.id, draft?.text, draft?.draft]);
    const waiting = this.#openWaiting(setup);
    let known = progressOf(this.#waiting(setup));
    const unbegun = plain.game && (setup.mode || !hasBegun(plain.game)) ? plain.game : undefined;
    return {
      game: waiting ?? unbegun,
      isOvertaken: () => {
        homework.catchUp();
        return progressOf(this.#waiting(setup)) !== known;
      },
      save: (game) => {
        if (!hasBegun(game) || this.grade(game) === null) return plain.save(game);
        if (!this.#draftOf(game)) plain.clear();
        this.#keep(game, !!game.session.outcome);
        known = progressOf(this.#draftOf(game));
      },
      clear: plain.clear,
      seed: () => {
        const seed = this.#changesSeed(setup) && seedOf(this.#definition, setup);
        return seed ? laterSeed(seed, this.#number) : undefined;
      },
      isDue: (game) => this.#isDue(game),
      giveUp: (game) => this.#giveUp(game),
    };
  }

  /** Of the attempt that is on, or is next. */
  get #number(): number {
    return nextAttempt(this.#homework.work);
  }

  /** It has just begun, or just passed, perhaps because the teacher has lowered the goal. */
  #isDue(game: LocalGame<G>): boolean {
    const { position, stride } = game.timeline;
    const grade = position % stride === 0 ? this.grade(game) : null;
    return grade !== null && (!this.#draftOf(game) || this.#hasJustPassed(game, grade));
  }

  /** `false` if the game was no attempt. */
  #giveUp(game: LocalGame<G>): boolean {
    if (this.grade(game) === null) return false;
    // While it is being opened, a game does not yet stand where its record ends.
    attempt([], () => {
      while (game.session.seeking) game.session.seekSlice();
    });
    this.#keep(game, true);
    return true;
  }

  #keep(game: LocalGame<G>, isOver: boolean): void {
    const homework = this.#homework;
    const { id, session, setup, timeline, helped } = game;
    if (homework.work.closed[id] || (session.seeking && !isOver)) return;
    const before = this.#draftOf(game);
    const draft = this.#asDraft(game, setup, homework.now, before);
    const grade = this.grade(game) ?? 0;
    const { number, began, text: record } = draft;
    const merit = session.score(0) * (this.#definition.lowerIsBetter ? -1 : 1);
    const isSame =
      JSON.stringify([record, game.draft, helped]) ===
      JSON.stringify([before?.text, before?.draft, before?.helped]);
    const drafts = isSame || !isWithinLimits(timeline) ? [] : [draft];
    if (isOver || this.#hasJustPassed(game, grade) || (grade === 1 && !isSame)) {
      const closed = isOver ? { [id]: FOR_GOOD } : {};
      homework.note({ id, number, began, grade, merit, record }, { drafts, closed });
    } else if (drafts.length > 0) homework.write(() => ({ drafts }));
  }

  #asDraft(game: SavedGame<G>, setup: Setup, time: number, before?: Partial<GameDraft>): GameDraft {
    const { id, timeline, seconds, draft, helped } = game;
    const { number = this.#number, began = time } = before ?? {};
    const { length: moves, record: text } = timeline;
    return {
      id,
      time,
      moves,
      text,
      seconds,
      draft,
      helped,
      number,
      began,
      setup: this.#keyOf(setup),
    };
  }

  #hasJustPassed({ id }: LocalGame<G>, grade: number): boolean {
    const { latest, work } = this.#homework;
    return grade === 1 && latest?.id !== id && work.counted?.id !== id;
  }

  /**
   * Of games begun on two devices the earlier goes on first. The other follows, unless the end of
   * the first has shown what its seed hides.
   */
  #waiting(setup: Setup): GameDraft | undefined {
    const least = this.#changesSeed(setup) ? this.#number : 0;
    return this.#drafts
      .filter((draft) => draft.setup === this.#keyOf(setup) && draft.number >= least)
      .filter(({ id }) => !this.#unreadable.has(id))
      .sort((a, b) => a.began - b.began)[0];
  }

  #openWaiting(setup: Setup): SavedGame<G> | undefined {
    const draft = this.#waiting(setup);
    const game = draft && attempt([], () => this.#saved.open({ ...draft, record: draft.text }));
    if (!draft || game) return game;
    this.#unreadable.add(draft.id);
    return this.#openWaiting(setup);
  }

  /** Release 1.1 kept the best attempt and the game in progress among the page's saved games. */
  #migrate(): void {
    const { setup, goal } = this.#page;
    const best = this.#saved.beside('attempt', readEarlierAttempt<G>);
    const slot = this.#saved.slotFor(setup);
    const game = slot.game && hasBegun(slot.game) ? slot.game : undefined;
    if (!best.value && !game) return;
    const counted = best.value && {
      id: EARLIER,
      began: 0,
      grade: gradeOfGame(this.#definition, best.value, goal) ?? 0,
      record: best.value.record,
    };
    const number = Math.max(this.#number, counted ? 2 : 1);
    const time = Date.now();
    const drafts = game ? [this.#asDraft(game, setup, time, { number })] : [];
    const closed: Work['closed'] = counted ? { [EARLIER]: FOR_GOOD } : {};
    if (!this.#homework.inherit({ counted, drafts, closed, time })) return;
    best.remove();
    slot.clear();
  }

  get #drafts(): GameDraft[] {
    return this.#homework.work.drafts as GameDraft[];
  }

  #draftOf({ id }: SavedGame<G>): GameDraft | undefined {
    return this.#drafts.find((draft) => draft.id === id);
  }

  #changesSeed(setup: Setup): boolean {
    return !!gradingOf(this.#definition).endShowsSecrets && !!setup.seed;
  }

  #keyOf(setup: Setup): string {
    return digest(identityOf(this.#definition, setup));
  }
}

function readEarlierAttempt<G extends GameTypes>(
  stored: unknown,
): GradedGame<G> & { record: string } {
  const attempt = stored as GradedGame<G> & { record: string };
  if (attempt.record && attempt.options && attempt.outcome?.winners) return attempt;
  throw new TypeError('Not an attempt');
}
