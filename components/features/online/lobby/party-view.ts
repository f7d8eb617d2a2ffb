import type { GameTypes } from '../../../../games/core/rules.js';
import type { Session } from '../../../model/sessions/session.js';
import { ICONS, type Action } from '../../../ui/buttons.js';
import type { Dialog } from '../../../ui/dialog-box.js';
import type { Guest } from '../handshake.js';
import {
  absenceDialog,
  leavingDialog,
  readyDialog,
  type DialogHost,
  type WaysOut,
} from './dialogs.js';
import { connectingDialog, invitationDialog } from './invitation-dialogs.js';
import type { Absence, Problem } from './network/link.js';
import type { Party } from './party.js';
import { renderBanner, statusOf, type Status } from './status.js';
import type { Key } from './texts.js';

/** Shows a party in its element: its game, its banner, and the dialogs that its state calls for. */
export class PartyView<G extends GameTypes> {
  /** The party's game that the element has been given. */
  shown: Session<G> | undefined;
  readonly party: Party<G>;
  readonly #guest: Guest<G>;
  readonly #dialogHost: DialogHost;
  readonly #waysOut: WaysOut;
  /** The party's state when the player last heard of it. */
  #announced: Status | Problem | undefined;
  #wasInSync = false;
  #lastAbsence: Absence | undefined;
  #absenceDialog: (() => Dialog) | undefined;
  #readyDialog: (() => Dialog) | undefined;

  constructor(guest: Guest<G>, dialogHost: DialogHost, party: Party<G>, waysOut: WaysOut) {
    this.party = party;
    this.#guest = guest;
    this.#dialogHost = dialogHost;
    this.#waysOut = waysOut;
  }

  get leaveAction(): Action {
    const run = (): void => this.askToLeave(this.#waysOut.leave);
    return { label: this.#dialogHost.t('online.leave'), icon: ICONS.close, run };
  }

  /** Asks first if that would cost an unfinished game, or a friend who is still there. */
  askToLeave(leave: () => void): void {
    if (this.#costsOfLeaving().length === 0) return leave();
    this.#guest.dialogs.open(leavingDialog(this.#dialogHost, () => this.#costsOfLeaving(), leave));
  }

  /** For a player who wants a new game while no friend is there to answer. */
  offerNewGameAlone(): void {
    if (this.party.absence) this.#showChoices();
    else this.#waysOut.playBot();
  }

  banner(): unknown {
    const status = statusOf(this.party);
    const actions = this.#actionsFor(status);
    // A phone has room for two buttons and two lines, and a taller banner would shift the board.
    const close = actions.length < 2 ? this.leaveAction : undefined;
    const wins = actions.length === 0 ? this.party.wins : [];
    return renderBanner(this.#dialogHost.t, { status, actions, wins, close });
  }

  showProgress(): void {
    const dialog = this.party.hosting ? invitationDialog : connectingDialog;
    this.#guest.dialogs.open(dialog(this.#dialogHost, this.party, this.#waysOut.leave));
  }

  /** Catches up with the party. */
  update(): void {
    const { game, dialogs, announce } = this.#guest;
    const { session, inSync, absence, problem, hasBot, rematch } = this.party;
    const isNew = session !== this.shown;
    const hasMet = inSync && (isNew || !this.#wasInSync);
    const state = problem ?? statusOf(this.party);
    const hasChanged = state !== this.#announced;
    const hasGone = absence !== this.#lastAbsence && (absence === 'left' || absence === 'silent');
    [this.shown, this.#wasInSync, this.#announced] = [session, inSync, state];
    this.#lastAbsence = absence;

    if (hasChanged) announce(this.#dialogHost.t(`online.${state}`));
    if (!absence && dialogs.identity === this.#absenceDialog) dialogs.close();
    if (isNew) game.playRemote(session);
    if (session?.outcome && hasGone && rematch.own) this.#showChoices();
    // A page's listener may have ended the party just now.
    if (!session || session.outcome || this.party.ending) return;
    if (hasGone) this.#showChoices();
    else if (!game.definition.pacing.waitsForPlayer) return;
    else if (hasMet) {
      this.#readyDialog = readyDialog(this.#dialogHost, session.people[0], this.#guest.controls);
      dialogs.open(this.#readyDialog);
    } else if (absence && this.#readyDialog && dialogs.identity === this.#readyDialog)
      this.#showChoices();
    else if (hasBot && isNew) game.pause();
  }

  #costsOfLeaving(): Key[] {
    const { session, ending, isFriendHere, mayBeResumed } = this.party;
    if (!session || ending) return [];
    const toFriend: Key[] = isFriendHere ? ['online.leavingDetail'] : [];
    if (session.outcome) return toFriend;
    const isKept = mayBeResumed && this.#guest.store.lasting;
    return [...toFriend, isKept ? 'online.leavingForNow' : 'online.leavingForGood'];
  }

  #actionsFor(status: Status): Action[] {
    const { t } = this.#dialogHost;
    const { session, ending, rematch } = this.party;
    if (!session) return [{ label: t('online.show'), run: () => this.showProgress() }];
    switch (status) {
      case 'asked':
        return [
          { label: t('online.accept'), run: () => rematch.offer() },
          { label: t('online.decline'), run: () => rematch.decline() },
        ];
      case 'offered':
        return [{ label: t('online.withdraw'), run: () => rematch.withdraw() }];
      case 'declined':
        return [{ label: t('online.noted'), run: () => rematch.withdraw() }];
      case 'lost':
      case 'silent':
      case 'left':
        return ending || session.outcome
          ? []
          : [{ label: t('online.choices'), run: () => this.#showChoices() }];
      default:
        return [];
    }
  }

  #showChoices(): void {
    this.#absenceDialog ??= absenceDialog(this.#dialogHost, this.party, this.#waysOut);
    this.#guest.dialogs.open(this.#absenceDialog);
  }
}
