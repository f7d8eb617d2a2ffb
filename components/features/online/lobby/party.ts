import * as v from 'valibot';
import { withAddedDefaults } from '../../../../games/core/options.js';
import type { Bots, GameTypes, Level, Rules } from '../../../../games/core/rules.js';
import { digest } from '../../../../games/core/text.js';
import { Timeline } from '../../../../games/core/timeline.js';
import type { OnlineGame } from './games.js';
import {
  Link,
  savedLink,
  type Absence,
  type CloseReason,
  type LinkEvents,
  type Problem,
} from './network/link.js';
import { count } from './network/packet.js';
import type { Transport } from './network/transport.js';
import { PROTOCOL, readMessage, startMessage, type Start } from './protocol.js';
import { Rematch } from './rematch.js';
import type { Channel, Fault, RemoteSession } from './remote-session.js';

export type Ending = CloseReason | Fault | 'left';

/** The level of a bot that takes the friend's seat. */
export const STAND_IN: Level = 'normal';

/** Raised only when a party that was saved could not go on, unlike `PROTOCOL`. */
const SAVED_FORMAT = 2;

export const savedParty = v.object({
  version: v.string(),
  /** Absent once a bot has the friend's seat. */
  link: v.optional(savedLink),
  round: count,
  earlierWins: v.array(count),
  game: v.optional(v.object({ start: startMessage, session: v.unknown() })),
  wasOffered: v.boolean(),
});
export type SavedParty = v.InferOutput<typeof savedParty>;

export interface PartySettings<G extends GameTypes> {
  rules: Rules<G>;
  bots: Bots<G>;
  game: OnlineGame<G>;
  transport: Transport;
  code: string;
  /** Only the host has this. It sets up each game. */
  newGame?: (() => Timeline<G>) | undefined;
  /** Called whenever anything that can be read from the party has changed. */
  changed(): void;
  /** Called when `saved` should be stored, before the other side hears of the change. */
  save(): void;
  /** Called when a new game is asked for, and no friend is there to answer. */
  askedAlone(): void;
}

/** Two players from the invitation on: their games, one after another, until one of them leaves. */
export class Party<G extends GameTypes> {
  /** The latest game; none until the two have met. */
  session: RemoteSession<G> | undefined;
  ending: Ending | undefined;
  rematch = this.#newRematch();
  /** Whether the two agree on where their game stands. They do so anew at each meeting. */
  inSync = false;
  readonly #settings: PartySettings<G>;
  #link: Link | undefined;
  #round = 0;
  #start: Start | undefined;
  #earlierWins = [0, 0];

  /** Throws what the transport throws. */
  constructor(settings: PartySettings<G>, saved?: SavedParty) {
    const { rules, transport, code, newGame } = settings;
    this.#settings = settings;
    if (saved) this.#restore(saved);
    if (this.ending || (saved && !saved.link)) return;
    const linkSettings = {
      transport,
      code,
      hosting: !!newGame,
      game: rules.id,
      version: `${PROTOCOL}.${rules.edition}`,
    };
    const events: LinkEvents = {
      met: () => this.#meet(),
      message: (data) => this.#receive(data),
      changed: () => this.#considerRematch(),
      ended: (cause) => this.#end(cause),
    };
    this.#link = new Link(linkSettings, events, saved?.link);
  }

  get code(): string {
    return this.#settings.code;
  }

  get hosting(): boolean {
    return !!this.#settings.newGame;
  }

  get problem(): Problem | undefined {
    return this.#link?.problem;
  }

  get absence(): Absence | undefined {
    return this.#link?.absence;
  }

  get hasBot(): boolean {
    return !this.#link && !this.ending;
  }

  /** Whether there is someone to play with, a short break in the line aside. */
  get hasFriend(): boolean {
    return !!this.#link && !this.ending && (!this.absence || this.absence === 'lost');
  }

  /** Whether the friend is heard at this moment. */
  get isFriendHere(): boolean {
    return this.hasFriend && this.inSync && !this.absence;
  }

  /** Whether a player who leaves should keep the seat, since the friend may choose to wait. */
  get mayBeResumed(): boolean {
    return this.hasFriend && !!this.session && !this.session.outcome;
  }

  /** The games won by this player and by the friend, against each other. */
  get wins(): number[] {
    const { session } = this;
    if (!session?.outcome || this.hasBot || !this.#settings.game.isContest(session.options))
      return this.#earlierWins;
    const [player] = session.people;
    const { winners } = session.outcome;
    return [player, 1 - player].map(
      (who, at) => this.#earlierWins[at] + Number(winners.includes(who)),
    );
  }

  get saved(): SavedParty {
    return {
      version: this.#version,
      link: this.#link?.saved,
      round: this.#round,
      earlierWins: this.#earlierWins,
      game: this.#start && { start: this.#start, session: this.session?.saved },
      wasOffered: this.rematch.wasOffered,
    };
  }

  /** Gives the friend's seat away for good. */
  seatBot(): void {
    this.#link?.close('left');
    this.#link = undefined;
    if (this.session) this.#giveSeatToBot(this.session);
    this.#changed();
  }

  leave(): void {
    this.ending ??= 'left';
    this.#link?.close('left');
  }

  /** Hands the seat to another tab, without telling the friend that the player has left. */
  giveWay(): void {
    this.#link?.close();
    this.#end('elsewhere');
  }

  get #version(): string {
    return `${SAVED_FORMAT}.${this.#settings.rules.edition}`;
  }

  #restore({ version, link, round, earlierWins, game, wasOffered }: SavedParty): void {
    if (version !== this.#version) return void (this.ending = 'other-version');
    this.#round = round;
    this.#earlierWins = earlierWins;
    this.rematch.wasOffered = wasOffered;
    if (!game) return;
    try {
      const session = this.#sessionFor(game.start);
      session.restore(game.session);
      if (!link) this.#giveSeatToBot(session);
      [this.#start, this.session] = [game.start, session];
    } catch {
      this.ending = 'mismatch';
    }
  }

  #giveSeatToBot(session: RemoteSession<G>): void {
    session.standIn?.(this.#settings.bots.create(STAND_IN, session.seed));
  }

  #meet(): void {
    this.inSync = this.rematch.theirs = false;
    this.#changed();
    this.#link?.send([this.#round, { type: 'resume', progress: this.session?.progress ?? 0 }]);
  }

  #receive(data: unknown): void {
    const [round = 0, message] = readMessage(data, this.#settings.game.message) ?? [];
    if (!message) return this.#fail('bad-message');
    if (message.type === 'resume') return this.#receiveResume(round, message.progress);
    if (round !== this.#round) return;
    if (message.type === 'start') this.#receiveStart(message);
    else if (!this.session || !this.inSync) this.#fail('bad-message');
    else if (message.type === 'game') this.session.receive(message.content);
    else {
      this.rematch.receive(message.type);
      this.#considerRematch();
    }
  }

  /** The host begins each round, so the guest may be one behind, and then gets its start again. */
  #receiveResume(theirRound: number, theirProgress: number): void {
    const guestBehindBy = (this.#round - theirRound) * (this.hosting ? 1 : -1);
    if (this.inSync) this.#fail('bad-message');
    else if (guestBehindBy === 0 && this.session) this.#resumeSession(theirProgress);
    else if (guestBehindBy !== 0 && guestBehindBy !== 1) this.#fail('mismatch');
    else if (this.hosting && this.session) this.#announceStart();
    else if (this.hosting) this.#startNext();
  }

  #resumeSession(theirProgress: number): void {
    this.inSync = true;
    this.session?.resume(theirProgress);
    if (this.rematch.own) this.rematch.offer();
    this.#changed();
  }

  #newRematch(): Rematch {
    return new Rematch((type) => {
      if (this.inSync) this.#link?.send([this.#round, { type }]);
      this.#considerRematch();
    });
  }

  #askRematch(): void {
    const isAlone = !this.hasFriend || !!this.absence;
    // After the end, an offer waits for a friend who may come back.
    if (!isAlone || (this.absence && this.session?.outcome)) this.rematch.offer();
    if (isAlone) this.#settings.askedAlone();
  }

  #considerRematch(): void {
    if (this.rematch.own && this.rematch.theirs && this.isFriendHere) this.#startNext();
    this.#changed();
  }

  #startNext(): void {
    const timeline = this.#settings.newGame?.();
    if (!timeline) return;
    this.#begin({ type: 'start', options: { ...timeline.options }, seed: timeline.seed });
    this.#announceStart();
  }

  #announceStart(): void {
    this.#link?.send([this.#round - 1, this.#start]);
    this.#resumeSession(0);
  }

  #receiveStart(start: Start): void {
    if (this.hosting || (this.session && !this.rematch.wasOffered))
      return this.#fail('bad-message');
    try {
      this.#begin(start);
    } catch {
      return this.#fail('bad-message');
    }
    this.#resumeSession(0);
  }

  /** Throws if the rules refuse the options. */
  #begin(start: Start): void {
    const session = this.#sessionFor(start, this.#round + 1);
    this.#earlierWins = this.wins;
    this.#round++;
    [this.#start, this.session] = [start, session];
    this.rematch = this.#newRematch();
    this.#settings.save();
  }

  #sessionFor({ options, seed }: Start, round = this.#round): RemoteSession<G> {
    const { rules, game, changed, save } = this.#settings;
    // A game that was saved may be older than an option.
    const timeline = new Timeline(
      rules,
      { ...withAddedDefaults(rules, options), ...game.forTwo },
      seed,
    );
    let session: RemoteSession<G> | undefined = undefined;
    // A session that is being restored is not open yet.
    const isOpen = (): boolean => !!session && session === this.session && !this.ending;
    const isInSync = (): boolean => isOpen() && this.inSync;
    const hasFriend = (): boolean => this.hasFriend;
    const channel: Channel<unknown> = {
      get open() {
        return isOpen();
      },
      get inSync() {
        return isInSync();
      },
      get hasFriend() {
        return hasFriend();
      },
      send: (message) => isInSync() && this.#link?.send([round, message]),
      fail: (fault) => this.#fail(fault),
      rematch: () => this.#askRematch(),
      save: () => isOpen() && save(),
      changed: () => isOpen() && changed(),
    };
    const side = this.hosting ? 0 : 1;
    const id = `${digest([this.code, seed])}-${round}-${side}`;
    return (session = Object.assign(game.createSession(timeline, side, round, channel), { id }));
  }

  #changed(): void {
    // Nothing is left to come back to.
    if (this.absence === 'left' && this.session?.outcome) this.leave();
    this.#settings.save();
    this.#settings.changed();
  }

  #fail(fault: Fault): void {
    this.#link?.close('mismatch');
    this.#end(fault);
  }

  #end(cause: Ending): void {
    this.ending ??= cause;
    this.#settings.changed();
  }
}
