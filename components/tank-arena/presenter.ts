import { html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import type { Outcome } from '../../games/core/rules.js';
import type { TanksEvent, TanksMove, TanksTypes } from '../../games/tanks/types.js';
import { centreOf, DIRECTIONS } from '../../games/tanks/units.js';
import { ICONS } from '../shared/buttons.js';
import type { Action } from '../shared/controllers/dialogs.js';
import type { Ending, Presenter } from '../shared/presenter.js';
import type { Change } from '../shared/sessions/session.js';
import type { TankTable } from './definition.js';
import { Controls } from './input/controls.js';
import { Gamepads } from './input/gamepads.js';
import { ARROWS, isShortcut, pressKey } from './input/keyboard.js';
import { touchPad } from './input/touch-pad.js';
import { Memory } from './memory.js';
import { Motion } from './motion.js';
import { preferencesForm } from './preferences.js';
import {
  help,
  pauseScreen,
  stageOffer,
  stepBar,
  tally,
  tallyScreen,
  titleScreen,
} from './screens.js';
import { describeEvent, describeOutcome, describeState, renderStatus } from './status.js';

/** Long enough to see the last explosion, and to let go of the keys. */
const ENDING_MS = 1100;
const INSPECT_ICON = 'M4 8h12v12H4zm6 6L20 4m-5 0h5v5';

/** Leads a person through the title, play, pause and end screens. */
export class TankPresenter implements Presenter<TanksTypes>, ReactiveController {
  readonly #table: TankTable;
  readonly #memory: Memory;
  readonly #controls = new Controls();
  readonly #motion: Motion;
  #wasPlaying = false;

  constructor(table: TankTable) {
    const gamepads = new Gamepads(table, this.#controls, () => this.#confirm());
    this.#table = table;
    this.#memory = new Memory(table.store);
    this.#motion = new Motion(table, this.#memory, (person) => {
      if (person === 0) gamepads.poll();
      return this.#controls.takeMove(person);
    });
    table.host.addController(this);
  }

  get viewer(): number {
    return this.#table.session.people[0] ?? 0;
  }

  changed(change: Change<TanksTypes>): void {
    const { session, local } = this.#table;
    const { options, notes } = session;
    this.#motion.changed(change);
    if (change.type === 'move' && change.events.length > 0 && session.people.length > 0)
      this.#note(change.events);
    if (change.type !== 'start') return;
    this.#memory.recall();
    this.#wasPlaying = false;
    // Outside a duel, a built-in bot in a seat is a partner.
    if (local && options.preset !== 'duel' && notes.opponents.length > 0) notes.assisted = true;
  }

  hostUpdated(): void {
    const table = this.#table;
    const playing = this.#playing;
    if (playing === this.#wasPlaying) return;
    this.#wasPlaying = playing;
    if (playing) {
      this.#controls.forgetTaps();
      // The focus is taken from the game's own buttons, but never from the page.
      if (table.host.shadowRoot?.activeElement) this.#focus();
      return table.announcer.say(describeState(table));
    }
    const { outcome } = table.session;
    if (!table.visibility.visible) this.#interrupt();
    if (outcome) table.announcer.say(describeOutcome(table, outcome));
    else if (table.paused) table.announcer.say(table.locale.t('paused'));
  }

  render(): TemplateResult {
    const table = this.#table;
    const { session, settings, locale } = table;
    const watched = settings.demo || table.replay || table.bot;
    return html`<div
      class="game ${session.options.preset} ${this.#playing ? 'playing' : ''}"
      tabindex="0"
      role="application"
      aria-label=${locale.t('title')}
      @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
      @keyup=${({ code }: KeyboardEvent) => this.#controls.hold(code, 0)}
      @blur=${() => this.#interrupt()}
    >
      ${renderStatus(table)}
      <div part="board"><canvas aria-hidden="true"></canvas>${this.#renderScreen()}</div>
      ${watched ? nothing : touchPad(this.#controls, locale.t('fire'))}
    </div>`;
  }

  pace(): number {
    return ENDING_MS;
  }

  help(): TemplateResult {
    return help(this.#table, this.#memory);
  }

  preferences(): TemplateResult {
    return preferencesForm(this.#table, this.#memory);
  }

  ending(outcome: Outcome): Ending {
    const table = this.#table;
    const scored = table.session.options.enemies > 0;
    return {
      title: describeOutcome(table, outcome),
      body: scored ? [tally(table), stageOffer(table, this.#memory)] : describeState(table),
    };
  }

  actions(): Action[] {
    const table = this.#table;
    const motion = this.#motion;
    const { t } = table.locale;
    const pause: Action = {
      label: t('pause'),
      icon: ICONS.pause,
      bar: 'always',
      disabled: table.screen === 'start' || table.paused || !!table.session.outcome,
      run: () => table.pause(true),
    };
    const inspect: Action = {
      label: t('inspect'),
      icon: INSPECT_ICON,
      pressed: motion.inspecting,
      run: () => (motion.inspecting = !motion.inspecting),
    };
    return [...(table.replay ? [] : [pause]), ...(motion.mayInspect ? [inspect] : [])];
  }

  hint(): TanksMove | undefined {
    const { session, definition, host } = this.#table;
    const { tank } = session.state.seats[this.viewer];
    if (!tank || session.outcome) return undefined;
    const move = definition.bots.create('expert', session.seed)(session.view(this.viewer));
    const arrow = move.drive ? ARROWS[DIRECTIONS.indexOf(move.drive)] : '·';
    session.notes.assisted = true;
    this.#motion.effects.label(centreOf(tank), move.fire ? `${arrow}✸` : arrow);
    host.requestUpdate();
    return move;
  }

  /** Whether a person at this screen is driving. */
  get #playing(): boolean {
    return this.#table.running && this.#table.session.people.length > 0;
  }

  #renderScreen(): unknown {
    const table = this.#table;
    const motion = this.#motion;
    const confirm = (): void => this.#confirm();
    const what =
      motion.display.lacks ?? (table.sound.on && !globalThis.AudioContext && 'Web Audio');
    const lack = what
      ? html`<p class="lack" role="alert">${table.locale.t('lacks', { what })}</p>`
      : nothing;
    if (motion.display.lacks) return lack;
    if (table.screen === 'start') return [titleScreen(table, this.#memory, confirm), lack];
    if (!table.paused) return table.session.state.rest ? tallyScreen(table) : nothing;
    return motion.inspected
      ? stepBar(table, () => motion.step(), confirm)
      : pauseScreen(table, confirm);
  }

  #note(events: TanksEvent[]): void {
    const table = this.#table;
    for (const event of events) {
      const news = describeEvent(table, event);
      if (news) table.announcer.say(news);
      if (event.type === 'stage-started') this.#memory.reach(event.stage);
    }
  }

  /** What Enter does: starts, pauses or resumes. */
  #confirm(): void {
    const table = this.#table;
    const { session, screen, replay } = table;
    if (table.dialogs.current && !session.outcome) return;
    // First, since the button that was pressed is about to vanish.
    this.#focus();
    if (session.outcome && !replay) {
      if (screen === 'start' || table.dialogs.current) table.newGame();
    } else if (screen === 'start') {
      table.pause(false);
      table.enter();
    } else table.pause(!table.paused && !replay);
  }

  #keyDown(event: KeyboardEvent): void {
    const table = this.#table;
    const { key, code, repeat } = event;
    const onButton = event.target !== event.currentTarget;
    if (isShortcut(event) || (onButton && key !== 'Escape')) return;
    if (key === 'Enter') {
      if (!repeat) this.#confirm();
    } else if (table.screen === 'start' || table.settings.replay) return;
    else if (key === 'Escape') table.exit();
    else if (!this.#press(code)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Under the teaching overlay, a key pressed in a pause plays one tick. */
  #press(code: string): boolean {
    const { session, paused } = this.#table;
    const { keys } = this.#memory.preferences;
    const taken = pressKey(this.#controls, keys, session.people.length, code);
    if (taken && paused && this.#motion.inspected) this.#motion.step();
    return taken;
  }

  /** No key's release will be heard from now on, and nobody is driving. */
  #interrupt(): void {
    const { session, screen, dialogs } = this.#table;
    this.#controls.releaseAll();
    const underWay = screen === 'play' && !session.outcome && !dialogs.current;
    if (underWay && session.people.length > 0) this.#table.pause(true);
  }

  #focus(): void {
    this.#table.host.renderRoot.querySelector<HTMLElement>('.game')?.focus({ preventScroll: true });
  }
}
