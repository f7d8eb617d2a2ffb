import type { ReactiveController } from 'lit';
import type { TanksEvent, TanksMove, TanksTypes } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import type { Change } from '../model/sessions/session.js';
import { Loop } from './loop.js';
import type { Memory } from './memory.js';
import { Display } from './picture/display.js';
import { Effects } from './picture/effects.js';
import { ownMap } from './screens.js';
import { tonesOf } from './sounds.js';
import type { Context } from './texts.js';

const SLOW = 0.5;
/** The events that change what is written above or over the field. */
const STATUS_EVENTS = /destroyed|lost|taken|stage/;
/** Measuring forces a layout, so a running game does it only now and then. */
const FRAMES_PER_MEASURE = 60;

/** The game in motion: it advances the session in time, and shows and sounds what happens. */
export class Motion implements ReactiveController {
  readonly display: Display;
  effects = new Effects();
  /** Whether the teaching overlay is wanted. */
  inspecting = false;
  readonly #context: Context;
  readonly #memory: Memory;
  readonly #loop: Loop;
  readonly #moveOf: (person: number) => TanksMove;
  #tick = 0;
  #framesDrawn = 0;
  /** Whether the last tick is yet to come: a bot is thinking, or a remote player is late. */
  #stalled = false;

  constructor(context: Context, memory: Memory, moveOf: (person: number) => TanksMove) {
    const { host } = context;
    this.#context = context;
    this.#memory = memory;
    this.#moveOf = moveOf;
    this.display = new Display(host, () => this.#draw());
    this.#loop = new Loop(
      host,
      () => this.#speed,
      () => this.step(),
      (fraction) => {
        if (++this.#framesDrawn % FRAMES_PER_MEASURE === 0) this.display.measure();
        this.#draw(this.#stalled ? 1 : fraction);
      },
    );
    host.addController(this);
  }

  /** The overlay tells what enemies mean to do, so it is for where hints are allowed. */
  get mayInspect(): boolean {
    return this.#context.helpAllowed || !!this.#context.replay;
  }

  get inspected(): boolean {
    return this.inspecting && this.mayInspect;
  }

  step(): void {
    const { session } = this.#context;
    if (session.outcome) return this.effects.step();
    this.#stalled = true;
    session.advance((player) => this.#moveOf(session.people.indexOf(player)));
  }

  changed(change: Change<TanksTypes>): void {
    const { session, host } = this.#context;
    const { state } = session;
    // The overlay was for one game. It must not mark the next as assisted.
    if (change.type === 'start') this.inspecting = false;
    if (change.type !== 'move') this.effects = new Effects();
    else if (state.tick !== this.#tick) this.#show(change.events);
    this.#tick = state.tick;
    if (change.type !== 'move' || !this.#loop.running) host.requestUpdate();
  }

  hostUpdated(): void {
    this.effects.reducedMotion = this.#context.reducedMotion;
    if (this.#loop.running) return;
    this.display.measure();
    this.#draw();
  }

  get #speed(): number {
    const { session, replay, running, local, visible, screen } = this.#context;
    if (this.display.lacks) return 0;
    // The last explosion plays out after the end.
    if (session.outcome) {
      return Number(this.effects.world.sprites.length > 0 && visible && screen !== 'start');
    }
    if (!running) return 0;
    if (replay) return session.due ? replay.speed : 0;
    return local && this.#memory.preferences.value.slow ? SLOW : 1;
  }

  #show(events: TanksEvent[]): void {
    const { sound, session, host } = this.#context;
    const { tick, options, plan, chain } = session.state;
    const clockChanges = options.ticks && (options.ticks - tick) % SECOND === 0;
    const isNews = (event: TanksEvent): boolean =>
      STATUS_EVENTS.test(event.type) ||
      (!!plan.boss && 'target' in event && event.target === 'armor');
    if (clockChanges || events.some(isNews)) host.requestUpdate();
    this.#stalled = false;
    this.effects.step();
    for (const event of events) this.effects.show(event);
    if (events.length > 0 && sound.on) sound.play(tonesOf(events, chain));
  }

  #draw(fraction = 1): void {
    const { session, screen, t, markAssisted } = this.#context;
    const { state, people } = session;
    const painter = !session.seeking && this.display.painterFor(state, people.length > 1);
    if (!painter) return;
    if (screen === 'start') return painter.drawTitle(state, !ownMap(this.#context));
    if (this.inspected && !session.outcome) markAssisted();
    painter.draw({
      state,
      effects: this.effects,
      fraction,
      followed: people[0] ?? 0,
      nameBehavior: this.inspected ? (behavior) => t(`behavior.${behavior}`) : undefined,
    });
  }
}
