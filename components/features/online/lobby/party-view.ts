import type { GameTypes } from '../../../../games/core/rules.js';
import type { Session } from '../../../model/sessions/session.js';
import { ICONS, type Action } from '../../../ui/buttons.js';
import type { Dialog } from '../../../ui/dialog-box.js';
import type { Guest } from '../handshake.js';
import { absenceDialog, leavingDialog, readyDialog, type DialogHost } from './dialogs.js';
import { connectingDialog, invitationDialog } from './invitation-dialogs.js';
import type { Problem } from './network/link.js';
import type { Party } from './party.js';
import { renderBanner, statusOf, type Status } from './status.js';

/** Shows a party in its element: its game, its banner, and the dialogs that its state calls for. */
export class PartyView<G extends GameTypes> {
  /** The party's game that the element has been given. */
  shown: Session<G> | undefined;
  readonly party: Party<G>;
  readonly #guest: Guest<G>;
  readonly #dialogHost: DialogHost;
  readonly #leave: () => void;
  /** The party's state when the player last heard of it. */
  #announced: Status | Problem | undefined;
  #wasInSync = false;
  #absenceDialog: (() => Dialog) | undefined;
  #readyDialog: (() => Dialog) | undefined;

  constructor(guest: Guest<G>, dialogHost: DialogHost, party: Party<G>, leave: () => void) {
    this.party = party;
    this.#guest = guest;
    this.#dialogHost = dialogHost;
    this.#leave = leave;
  }

  get leaveAction(): Action {
    const run = (): void => this.askToLeave(this.#leave);
    return { label: this.#dialogHost.t('online.leave'), icon: ICONS.close, run };
  }

  /** Asks first if that would cost an unfinished game, or a friend who is still there. */
  askToLeave(leave: () => void): void {
    const { session, ending, hasFriend } = this.party;
    if (!session || ending || (session.outcome && !hasFriend)) return leave();
    this.#guest.dialogs.open(leavingDialog(this.#dialogHost, hasFriend, leave));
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
    this.#guest.dialogs.open(dialog(this.#dialogHost, this.party, this.#leave));
  }

  /** Catches up with the party. */
  update(): void {
    const { game, dialogs, announce } = this.#guest;
    const { session, inSync, absence, problem, hasBot } = this.party;
    const isNew = session !== this.shown;
    const hasMet = inSync && (isNew || !this.#wasInSync);
    const state = problem ?? statusOf(this.party);
    const hasChanged = state !== this.#announced;
    [this.shown, this.#wasInSync, this.#announced] = [session, inSync, state];

    if (hasChanged) announce(this.#dialogHost.t(`online.${state}`));
    if (!absence && dialogs.identity === this.#absenceDialog) dialogs.close();
    if (isNew) game.playRemote(session);
    // A page's listener may have ended the party just now.
    if (!session || session.outcome || this.party.ending) return;
    if (absence === 'left' && hasChanged) this.#showChoices();
    else if (!game.definition.pacing.waitsForPlayer) return;
    else if (hasMet) {
      this.#readyDialog = readyDialog(this.#dialogHost, session.people[0], this.#guest.controls);
      dialogs.open(this.#readyDialog);
    } else if (absence && this.#readyDialog && dialogs.identity === this.#readyDialog)
      this.#showChoices();
    else if (hasBot && isNew) game.pause();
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
      case 'left':
        return ending || session.outcome
          ? []
          : [{ label: t('online.choices'), run: () => this.#showChoices() }];
      default:
        return [];
    }
  }

  #showChoices(): void {
    this.#absenceDialog = absenceDialog(this.#dialogHost, this.party, this.#leave);
    this.#guest.dialogs.open(this.#absenceDialog);
  }
}
