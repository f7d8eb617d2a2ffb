import type { GameTypes } from '../../games/core/rules.js';
import type { Timeline } from '../../games/core/timeline.js';
import type { Wishes } from './controllers/page-input.js';
import type { Definition } from './definition.js';
import { deal } from './plan.js';
import type { Plan } from './plan.js';
import { addResult } from './results.js';
import { openSavedGame } from './saved-game.js';
import type { SavedData, SavedGame } from './saved-game.js';
import { LocalSession } from './sessions/local-session.js';
import type { Slot, Store } from './store.js';

/** The games played on this device under one set of the page's wishes: dealt, saved, resumed. */
export class Dealer<G extends GameTypes> {
  plan: Plan;
  session: LocalSession<G>;
  /** The time played, which a game with a clock keeps up and has saved. */
  seconds: number;
  readonly #definition: Definition<G>;
  readonly #store: Store;
  readonly #demo: Wishes['settings']['demo'];
  readonly #onBotFailure: (message: string) => void;
  /** Absent where nobody plays: a demo must not touch a person's saved game. */
  readonly #slot: Slot<SavedGame<G>> | undefined;

  constructor(
    definition: Definition<G>,
    store: Store,
    element: Element,
    wishes: Wishes,
    onBotFailure: (message: string) => void,
  ) {
    const { plan, settings } = wishes;
    this.#definition = definition;
    this.#store = store;
    this.#demo = settings.demo;
    this.#onBotFailure = onBotFailure;
    if (!settings.demo) this.#slot = openSavedGame(store, definition, element, wishes);
    const saved = this.#slot?.value;
    this.plan = saved?.plan ?? plan;
    this.seconds = saved?.timeline ? saved.seconds : 0;
    this.session = this.#seat(saved?.timeline ?? deal(definition, this.plan));
  }

  dealAgain(plan: Plan): void {
    this.session = this.#seat(deal(this.#definition, plan));
    this.plan = plan;
    this.seconds = 0;
    this.save();
  }

  save(): void {
    const { plan, session, seconds } = this;
    const resumes = !this.#definition.rules.tick && !session.outcome;
    const data: SavedData = { plan, record: resumes ? session.record : undefined, seconds };
    this.#slot?.save(data);
  }

  keepResult(): void {
    if (this.#slot) addResult(this.#store, this.#definition, this.session);
  }

  #seat(timeline: Timeline<G>): LocalSession<G> {
    const { bots } = this.#definition;
    const session = new LocalSession(timeline, bots, this.#onBotFailure);
    const level = this.#demo;
    if (typeof level === 'string') {
      for (const player of session.people)
        session.standIn(player, bots.create(level, timeline.seed));
    }
    return session;
  }
}
