import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Outcome } from '../../games/core/rules.js';
import { bots } from '../../games/tanks/bots/index.js';
import { isBonusPaid } from '../../games/tanks/scoring.js';
import type { TanksEvent, TanksMove, TanksTypes, TanksView } from '../../games/tanks/types.js';
import { centreOf, DIRECTIONS } from '../../games/tanks/units.js';
import type { Ending, GameView } from '../element/view.js';
import type { Change } from '../model/sessions/session.js';
import { isShortcut } from '../platform/keys.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { endingOf } from './ending.js';
import { help, legend } from './help.js';
import { Controls } from './input/controls.js';
import { Gamepads } from './input/gamepads.js';
import { ARROWS, keyOwners, pressKey } from './input/keyboard.js';
import { touchPad } from './input/touch-pad.js';
import { openMemory, openNextStage, reachedIn, type Memory } from './memory.js';
import { Motion } from './motion.js';
import { PreferencesForm } from './preferences.js';
import { bossBar, keyReminder, pauseScreen, stepBar, titleScreen } from './screens.js';
import { describeEvent, describeOutcome, describeState, renderStatus } from './status.js';
import { tallyScreen } from './tally.js';
import type { Context } from './texts.js';

/** Long enough to see the last explosion, and to let go of the keys. */
const ENDING_MS = 1100;
/** And to read the last tally. */
const TALLY_ENDING_MS = 2600;
/** A mode starts at one press, so its first seconds show the keys. The styles then fade them. */
const KEYS_SHOWN_TICKS = 240;
const INSPECT_ICON = 'M4 8h12v12H4zm6 6L20 4m-5 0h5v5';

/** Leads a person through the title, play, pause and end screens. */
export class ArenaView implements GameView<TanksTypes>, ReactiveController {
  readonly #context: Context;
  readonly #memory: Memory;
  readonly #controls = new Controls();
  readonly #motion: Motion;
  readonly #preferences: PreferencesForm;
  #wasPlaying = false;
  /** Until the ending shows, a press of Enter is left over from the game. */
  #endingShown = false;

  constructor(context: Context) {
    const gamepads = new Gamepads(context, this.#controls, () => this.#confirm());
    this.#context = context;
    this.#memory = openMemory(context);
    this.#preferences = new PreferencesForm(context, this.#memory);
    this.#motion = new Motion(context, this.#memory, (person) => {
      if (person === 0) gamepads.poll();
      return this.#controls.takeMove(person);
    });
    context.host.addController(this);
  }

  get known(): TanksView {
    const { session } = this.#context;
    return session.view(session.people[0] ?? 0);
  }

  /** The furthest stage of the run that is open. */
  get reached(): number {
    return reachedIn('run', this.#memory);
  }

  changed(change: Change<TanksTypes>): void {
    const { session } = this.#context;
    this.#motion.changed(change);
    if (change.type === 'move' && session.people.length > 0) {
      for (const event of change.events) this.#note(event);
    }
    if (change.type === 'start') this.#wasPlaying = this.#endingShown = false;
  }

  hostUpdated(): void {
    const context = this.#context;
    const playing = this.#playing;
    if (playing === this.#wasPlaying) return;
    this.#wasPlaying = playing;
    if (playing) {
      this.#controls.forgetTaps();
      // The focus is taken from the game's own buttons, but never from the page.
      if (context.host.shadowRoot?.activeElement) this.#focus();
      return context.announce(describeState(context));
    }
    const { outcome } = context.session;
    if (!context.visible) this.#interrupt();
    if (outcome) context.announce(describeOutcome(context, outcome));
    else if (context.screen === 'paused') context.announce(context.t('paused'));
  }

  render(): TemplateResult {
    const context = this.#context;
    const { session, t } = context;
    const atStart = context.screen === 'start' && !this.#motion.display.lacks;
    const watched = session.people.length === 0;
    return html`<div
      class="game ${session.options.preset} ${this.#playing ? 'playing' : ''} ${atStart ? 'at-start' : ''}"
      tabindex="0"
      role="application"
      aria-label=${t('title')}
      @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
      @keyup=${({ code }: KeyboardEvent) => this.#controls.hold(code, 0)}
      @blur=${() => this.#interrupt()}
    >
      ${renderStatus(context)}
      <div part="board"><canvas aria-hidden="true"></canvas>${this.#renderScreen()}</div>
      ${watched ? nothing : touchPad(this.#controls, t('fire'))}
      ${atStart ? titleScreen(context, this.#memory) : nothing}
    </div>`;
  }

  pace(): number {
    return isBonusPaid(this.#context.session.state) ? TALLY_ENDING_MS : ENDING_MS;
  }

  help(): TemplateResult {
    return help(this.#context, this.#memory);
  }

  controls(): TemplateResult {
    return legend(this.#context, this.#memory);
  }

  preferences(): TemplateResult {
    return this.#preferences.render();
  }

  ending(outcome: Outcome): Ending {
    this.#endingShown = true;
    return endingOf(this.#context, outcome);
  }

  actions(): Action[] {
    const context = this.#context;
    const motion = this.#motion;
    const { t } = context;
    const pause: Action = {
      label: t('pause'),
      icon: ICONS.pause,
      place: 'toolbar',
      disabled: context.screen !== 'playing',
      run: context.pause,
    };
    const inspect: Action = {
      label: t('inspect'),
      icon: INSPECT_ICON,
      place: 'learners',
      pressed: motion.inspecting,
      run: () => (motion.inspecting = !motion.inspecting),
    };
    return [...(context.replay ? [] : [pause]), ...(motion.mayInspect ? [inspect] : [])];
  }

  hint(): TanksMove | undefined {
    const { session, host, markAssisted } = this.#context;
    const view = this.known;
    const { tank } = session.state.seats[view.player];
    if (!tank || session.outcome) return undefined;
    const move = bots.create('expert', session.seed)(view);
    const arrow = move.drive ? ARROWS[DIRECTIONS.indexOf(move.drive)] : '·';
    markAssisted();
    this.#motion.effects.label(centreOf(tank), move.fire ? `${arrow}✸` : arrow);
    host.requestUpdate();
    return move;
  }

  /** Whether a person at this screen is driving. */
  get #playing(): boolean {
    return this.#context.running && this.#context.session.people.length > 0;
  }

  #renderScreen(): unknown {
    const context = this.#context;
    const motion = this.#motion;
    const confirm = (): void => this.#confirm();
    const what =
      motion.display.lacks ?? (context.sound.on && !globalThis.AudioContext && 'Web Audio');
    const lack = what
      ? html`<p class="lack" role="alert">${context.t('lacks', { what })}</p>`
      : nothing;
    if (motion.display.lacks || context.screen === 'start') return lack;
    if (context.screen !== 'paused') {
      const reminds =
        context.mode && this.#playing && context.session.state.tick < KEYS_SHOWN_TICKS;
      return (
        tallyScreen(context) ?? [
          reminds ? keyReminder(context, this.#memory) : nothing,
          bossBar(context),
        ]
      );
    }
    return motion.inspected
      ? stepBar(context, () => motion.step(), confirm)
      : pauseScreen(context, this.#memory, confirm);
  }

  #note(event: TanksEvent): void {
    const news = describeEvent(this.#context, event);
    if (news) this.#context.announce(news);
    if (event.type === 'stage-cleared') openNextStage(this.#context.session.state, this.#memory);
  }

  /** What Enter does: starts, pauses or resumes. */
  #confirm(): void {
    const { session, screen, startMenu, covered, newGame, proceed, pause } = this.#context;
    if (covered && !session.outcome) return;
    // First, since the button that was pressed is about to vanish.
    this.#focus();
    if (screen === 'start') startMenu.confirm();
    else if (screen === 'playing') pause();
    else if (screen !== 'ended') proceed();
    else if (this.#endingShown) newGame();
  }

  #keyDown(event: KeyboardEvent): void {
    const context = this.#context;
    const { key, code, repeat } = event;
    const onButton = event.target !== event.currentTarget;
    // macOS sends no `keyup` for a key that is let go while Cmd is down.
    if (event.metaKey) this.#controls.releaseAll();
    if (isShortcut(event) || (onButton && key !== 'Escape')) return;
    if (key === 'Enter') {
      if (!repeat) this.#confirm();
    } else if (context.screen === 'start' || context.settings.replay) return;
    else if (key === 'Escape') context.exit();
    else if (!this.#press(code)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Under the teaching overlay, a key pressed in a pause plays one tick. */
  #press(code: string): boolean {
    const { screen } = this.#context;
    const { keys } = this.#memory.preferences.value;
    const taken = pressKey(this.#controls, keys, keyOwners(this.#context), code);
    if (taken && screen === 'paused' && this.#motion.inspected) this.#motion.step();
    return taken;
  }

  /** Without the focus no `keyup` arrives, so held keys are let go and the game pauses. */
  #interrupt(): void {
    const { session, screen, covered, pause } = this.#context;
    this.#controls.releaseAll();
    const underWay = screen === 'playing' && !covered;
    if (underWay && session.people.length > 0) pause();
  }

  #focus(): void {
    this.#context.host.renderRoot
      .querySelector<HTMLElement>('.game')
      ?.focus({ preventScroll: true });
  }
}
