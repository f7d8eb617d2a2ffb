import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../../../games/core/rules.js';
import type { Timeline } from '../../../../games/core/timeline.js';
import { readSetup, startGame } from '../../../model/setup.js';
import { tellError } from '../../../platform/errors.js';
import { dispatch, SEAT_TAKEN } from '../../../platform/events.js';
import { forgetLink, linkFor } from '../../../platform/links.js';
import { listen } from '../../../platform/listener.js';
import type { Guest } from '../handshake.js';
import { failureDialog, type DialogHost } from './dialogs.js';
import type { OnlineGame } from './games.js';
import { readCode } from './invitation.js';
import type { Problem } from './network/link.js';
import { PartyView } from './party-view.js';
import { Party, STAND_IN, type Ending } from './party.js';
import type { SavedSeat, Seat, Seats } from './seats.js';
import { chosenTransport, type MissingFeature } from './settings.js';
import { catalog } from './texts.js';

type Failure = Ending | Problem | MissingFeature | 'bad-settings';

interface Visit<G extends GameTypes> {
  readonly party: Party<G>;
  readonly view: PartyView<G>;
  readonly seat: Seat;
  /** The failure that the page was last told of. */
  reported?: Failure | undefined;
}

/** An element's stay in a seat, one at a time: it keeps the party saved, and sees to its end. */
export class Visits<G extends GameTypes> implements ReactiveController {
  readonly #guest: Guest<G>;
  readonly #game: OnlineGame<G>;
  readonly #dialogHost: DialogHost;
  readonly #seats: Seats;
  readonly #ended: () => void;
  #current: Visit<G> | undefined;

  constructor(
    guest: Guest<G>,
    game: OnlineGame<G>,
    dialogHost: DialogHost,
    seats: Seats,
    ended: () => void,
  ) {
    const { host, store } = guest;
    this.#guest = guest;
    this.#game = game;
    this.#dialogHost = dialogHost;
    this.#seats = seats;
    this.#ended = ended;
    host.addController(this);
    host.addEventListener('game-exit', () => this.#leave());
    // With nothing stored there is no coming back, and the friend should not wait for that.
    listen(host, window, 'pagehide', () => (store.lasting ? this.#save() : this.#leave()));
    listen(host, window, 'storage', () => this.#current?.seat.isTakenOver && this.#save());
  }

  get view(): PartyView<G> | undefined {
    return this.#current?.view;
  }

  /** With a `setup` as the host, else as the guest. With a `party`, where that left off. */
  begin({ code, setup, party: saved }: Partial<SavedSeat> & { code: string }): void {
    const { definition } = this.#guest.game;
    const { rules, bots } = definition;
    const newGame = setup
      ? (): Timeline<G> => startGame(definition, readSetup(definition, setup))
      : undefined;
    const events = {
      changed: () => this.#changed(),
      save: () => this.#save(),
      askedAlone: () => this.view?.offerNewGameAlone(),
    };
    let party: Party<G>;
    this.#leave();
    try {
      // Tried at once: the page's map may have no place for a second player.
      newGame?.();
      const transport = chosenTransport();
      if (typeof transport === 'string') return this.#fail(transport);
      party = new Party(
        { rules, bots, game: this.#game, transport, code, newGame, ...events },
        saved,
      );
    } catch (error) {
      return this.#fail('bad-settings', Object(error).message);
    }
    const view = new PartyView(this.#guest, this.#dialogHost, party, {
      leave: () => this.#dismiss(),
      playBot: () => this.#playBot(party),
    });
    this.#current = { party, view, seat: this.#seats.take(code, setup) };
    dispatch(this.#guest.host, SEAT_TAKEN, null);
    if (!party.session) view.showProgress();
    this.#save();
    this.#changed();
  }

  /** The page may put another game on. A replay only covers this one for a while. */
  hostUpdated(): void {
    const { session, replay } = this.#guest.game;
    const { view } = this;
    if (view?.shown && session !== view.shown && !replay) {
      view.shown = undefined;
      this.#leave();
    }
  }

  /** Moving an element is not removing it. */
  hostDisconnected(): void {
    queueMicrotask(() => this.#guest.host.isConnected || this.#leave());
  }

  #save(): void {
    if (!this.#current || this.#current.party.ending) return;
    const { party, seat } = this.#current;
    if (seat.isTakenOver) party.giveWay();
    else seat.save(party.saved);
  }

  #changed(): void {
    const visit = this.#current;
    this.#guest.host.requestUpdate();
    if (!visit) return;
    const { party, view, seat } = visit;
    if (party.session) this.#forgetLink(party);
    view.update();

    const { ending, problem, session } = party;
    if ((ending ?? problem) === visit.reported || visit !== this.#current) return;
    visit.reported = ending ?? problem;
    if (!ending) return problem && this.#tellPage(problem);
    if (ending !== 'elsewhere') seat.forget();
    // A friend who leaves after the end leaves the result on the screen.
    if (ending === 'left') return;
    if (!session || ending === 'elsewhere') this.#leave();
    this.#fail(ending);
  }

  #fail(cause: Failure, detail?: string): void {
    const { dialogs, announce } = this.#guest;
    dialogs.open(failureDialog(this.#dialogHost, `online.${cause}`, () => this.#dismiss(), detail));
    announce(this.#dialogHost.t(`online.${cause}`));
    if (cause !== 'elsewhere') this.#tellPage(cause, detail);
  }

  #tellPage(cause: Failure, detail = ''): void {
    const message = `${catalog.en[`online.${cause}`]} ${detail}`.trim();
    tellError(this.#guest.host, { code: `online-${cause}`, message });
  }

  #dismiss(): void {
    this.#guest.dialogs.close();
    this.#leave();
  }

  #playBot({ session, hasBot }: Party<G>): void {
    const { game } = this.#guest;
    this.#dismiss();
    const level = hasBot ? STAND_IN : game.setup.level;
    game.newGame({ options: { ...session?.options }, players: 1, level });
  }

  /** Ends the visit, if there is one, and goes back to this device's own game. */
  #leave(): void {
    const { dialogs, game } = this.#guest;
    if (!this.#current) return;
    const { party, view, seat } = this.#current;
    this.#current = undefined;
    if (party.mayBeResumed) seat.save(party.saved, true);
    else if (party.ending !== 'elsewhere') seat.forget();
    seat.release();
    party.leave();
    this.#forgetLink(party);
    dialogs.close();
    if (view.shown) game.playRemote(undefined);
    this.#ended();
  }

  #forgetLink({ code }: Party<G>): void {
    if (readCode(linkFor(this.#guest.host).join ?? '') === code) forgetLink();
  }
}
