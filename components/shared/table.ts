import type { ReactiveElement } from 'lit';
import { badOption } from '../../games/core/errors.js';
import { parseRecord } from '../../games/core/record.js';
import type { GameTypes } from '../../games/core/rules.js';
import { Timeline } from '../../games/core/timeline.js';
import { Alarm } from './controllers/alarm.js';
import { Announcer } from './controllers/announcer.js';
import { Dialogs } from './controllers/dialogs.js';
import { Locale } from './controllers/locale.js';
import { attempt, PageInput } from './controllers/page-input.js';
import type { Problem, Wishes } from './controllers/page-input.js';
import { Sound } from './controllers/sound.js';
import { Visibility } from './controllers/visibility.js';
import { Dealer } from './dealer.js';
import type { Definition } from './definition.js';
import type { SharedKey } from './messages.js';
import type { Plan } from './plan.js';
import type { PageBot } from './sessions/local-session.js';
import { ReplaySession } from './sessions/replay-session.js';
import type { Change, Session } from './sessions/session.js';
import { Store } from './store.js';

/**
 * Where one element's game is played. It knows which session is on, tells the page what happens,
 * and lends a presenter the browser's resources. `Key` names the game's own messages.
 */
export class Table<G extends GameTypes, Key extends string = never> {
  readonly host: ReactiveElement;
  readonly definition: Definition<G>;
  readonly input: PageInput<G>;
  readonly locale: Locale<Key | SharedKey>;
  readonly announcer: Announcer;
  readonly sound: Sound;
  readonly visibility: Visibility;
  readonly dialogs: Dialogs;
  readonly store: Store;
  // These three are set by the first `sync`, which comes before anything reads them.
  dealer!: Dealer<G>;
  session!: Session<G>;
  #wishes!: Wishes;
  screen: 'start' | 'play' = 'start';
  paused = false;
  replay: ReplaySession<G> | undefined;
  /** What went wrong since the page last changed its wishes. */
  #mishaps: Problem[] = [];
  #guest: Session<G> | undefined;
  #bot: PageBot<G> | undefined;
  /** The session whose start the page has heard of. */
  #begun: Session<G> | undefined;
  readonly #replayWork: Alarm;
  readonly #listener: (change: Change<G>) => void;

  constructor(
    host: ReactiveElement,
    definition: Definition<G>,
    listener: (change: Change<G>) => void,
  ) {
    this.host = host;
    this.definition = definition;
    this.#listener = listener;
    this.locale = new Locale(host, definition.messages);
    this.input = new PageInput(host, definition);
    this.announcer = new Announcer(host);
    this.sound = new Sound(host);
    this.visibility = new Visibility(host);
    this.dialogs = new Dialogs(host);
    this.store = new Store(definition.rules.id);
    this.#replayWork = new Alarm(host);
  }

  get settings(): Wishes['settings'] {
    return this.#wishes.settings;
  }

  get problems(): Problem[] {
    return [...this.#wishes.problems, ...this.#mishaps];
  }

  /** Whether time passes: for bots, clocks and ticks. */
  get running(): boolean {
    const held = this.paused || this.dialogs.current || this.session.outcome;
    return this.screen === 'play' && !held && this.visibility.visible;
  }

  /** Whether the game on the table is this device's own, and not a replay or a remote one. */
  get local(): boolean {
    return this.session === this.dealer.session;
  }

  /** Whether a new game would throw away a person's unfinished one. */
  get inProgress(): boolean {
    const { position, outcome, people } = this.#guest ?? this.dealer.session;
    return position > 0 && !outcome && people.length > 0;
  }

  /** Whether hints and undo are allowed. Whoever gives one sets `session.notes.assisted`. */
  get helping(): boolean {
    return this.settings.hints && this.local;
  }

  get calm(): boolean {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get bot(): PageBot<G> | undefined {
    return this.#bot;
  }

  set bot(bot: PageBot<G> | undefined) {
    if (bot === this.#bot) return;
    this.#bot = bot;
    this.dealer?.session.standIn(0, bot);
    if (bot) this.screen = 'play';
    this.host.requestUpdate();
  }

  /** Acts on all that the page has changed since the last call, as one change. */
  sync(): void {
    const wishes = this.input.take();
    if (wishes) this.#grant(wishes, false);
  }

  /** For the page's `newGame()`: with the changes it has just made, that is still one new game. */
  syncAndDeal(): void {
    const wishes = this.input.take();
    if (wishes) this.#grant(wishes, true);
    else this.newGame();
  }

  #grant(wishes: Wishes, anew: boolean): void {
    const before: Wishes | undefined = this.#wishes;
    const differs = (pick: (from: Wishes) => unknown): boolean =>
      !before || JSON.stringify(pick(before)) !== JSON.stringify(pick(wishes));
    const { settings, linkedReplay, problems } = wishes;
    this.#wishes = wishes;
    this.store.enabled = settings.storage && !settings.replay;
    if (differs((from) => from.settings.sound)) this.sound.on = settings.sound;

    const redeal = differs(({ plan, settings: { demo, hints, replay } }) => [
      plan,
      demo,
      hints,
      !replay,
    ]);
    if (redeal) {
      const failed = (message: string): void => this.#report({ code: 'bot-failed', message });
      this.dealer = new Dealer(this.definition, this.store, this.host, wishes, failed);
      this.#guest = undefined;
      if (!this.definition.rules.tick || settings.demo) this.screen = 'play';
    }
    const record = linkedReplay ?? settings.replay;
    if (anew) this.newGame();
    else if (redeal || differs((from) => from.linkedReplay ?? from.settings.replay)) {
      this.watch(record, linkedReplay ? 0 : this.#openingStep);
    } else if (differs((from) => from.settings.at)) {
      if (this.replay) this.#mishaps = [];
      this.seek(this.#openingStep);
    }

    for (const { code, message } of problems) {
      if (!before?.problems.some((old) => old.message === message))
        this.#tell('game-error', { code, message });
    }
  }

  newGame(plan: Plan = this.dealer.plan): void {
    this.screen = 'play';
    if (this.#guest?.restart) return this.#guest.restart();
    this.dealer.dealAgain(plan);
    this.watch(undefined);
  }

  /** Puts a remote game on the table in place of the local one, or with `undefined` ends that. */
  seat(guest: Session<G> | undefined): void {
    this.#guest = guest;
    if (guest) this.screen = 'play';
    this.watch(undefined);
  }

  /** Shows a record over the game, which waits; `undefined` goes back to the game. */
  watch(record: string | undefined, step = 0): void {
    const problems: Problem[] = [];
    const timeline =
      record && attempt(problems, () => Timeline.open(this.definition.rules, parseRecord(record)));
    this.replay = timeline ? new ReplaySession(timeline) : undefined;
    this.#mishaps = [];
    if (this.replay) this.screen = 'play';
    if (this.#bot) this.dealer.session.standIn(0, this.#bot);
    this.session?.subscribe(undefined);
    this.session = this.replay ?? this.#guest ?? this.dealer.session;
    this.session.subscribe((change) => this.#changed(change));
    this.paused = false;
    this.dialogs.close();
    this.#listener({ type: 'start' });
    if (this.screen === 'play') this.enter();
    for (const problem of problems) this.#report(problem);
    this.seek(step);
  }

  /** Takes the replay to a step, in slices if that is far. `Infinity` is its end. */
  seek(step: number): void {
    const { replay } = this;
    if (!replay) return;
    if (step > replay.steps && step < Infinity) {
      this.#report(badOption('at', step, `at most ${replay.steps}, the length of this record`));
    }
    const work = (): void => {
      if (replay !== this.replay) return;
      const problems: Problem[] = [];
      attempt(problems, () => replay.work());
      if (problems.length > 0) {
        this.watch(undefined);
        this.#report(problems[0]);
      } else if (replay.busy) this.#replayWork.set(0, work);
      this.host.requestUpdate();
    };
    replay.goTo(step);
    work();
  }

  /** Leaves the start screen for the game. */
  enter(): void {
    this.screen = 'play';
    this.host.requestUpdate();
    const { session } = this;
    if (this.replay || this.#begun === session) return;
    this.#begun = session;
    this.#tell('game-start', { seed: session.seed, resumed: session.position > 0 });
  }

  exit(): void {
    this.screen = 'start';
    this.paused = false;
    this.dialogs.close();
    this.#tell('game-exit', null);
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.host.requestUpdate();
  }

  /** A still diagram shows the end of its record unless told otherwise. */
  get #openingStep(): number {
    return this.settings.at ?? (this.settings.toolbar ? 0 : Infinity);
  }

  #changed(change: Change<G>): void {
    const { session, local, replay } = this;
    const { outcome } = session;
    const inTicks = !!this.definition.rules.tick;
    if (local && outcome) this.dealer.keepResult();
    if (local && !inTicks) this.dealer.save();
    this.#listener(change);
    if (!inTicks || outcome) this.host.requestUpdate();
    if (replay || change.type !== 'move') return;
    // Read first: a page's listener may start another game.
    const end = outcome && {
      outcome: structuredClone(outcome),
      record: session.record,
      assisted: session.notes.assisted,
    };
    if (!inTicks) this.#tell('game-move', { player: change.player, move: change.move });
    if (end) this.#tell('game-end', end);
  }

  #report({ code, message }: Problem): void {
    this.#mishaps = [{ code, message }];
    this.host.requestUpdate();
    this.#tell('game-error', { code, message });
  }

  #tell(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
