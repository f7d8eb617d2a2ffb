import type { GameTypes } from '../../../../games/core/rules.js';
import type { Extensible } from '../handshake.js';
import type { Session } from '../../../model/sessions/session.js';
import { ICONS, type Action } from '../../../ui/buttons.js';
import type { Dialog } from '../../../ui/dialogs.js';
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
  readonly #element: Extensible<G>;
  readonly #dialogHost: DialogHost;
  readonly #leave: () => void;
  /** The party's state when the player last heard of it. */
  #announced: Status | Problem | undefined;
  #wasInSync = false;
  #absenceDialog: (() => Dialog) | undefined;
  #readyDialog: (() => Dialog) | undefined;

  constructor(element: Extensible<G>, dialogHost: DialogHost, party: Party<G>, leave: () => void) {
    this.party = party;
    this.#element = element;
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
    this.#element.dialogs.open(leavingDialog(this.#dialogHost, hasFriend, leave));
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
    this.#element.dialogs.open(dialog(this.#dialogHost, this.party, this.#leave));
  }

  /** Catches up with the party. */
  update(): void {
    const { play, definition, dialogs, announce } = this.#element;
    const { session, inSync, absence, problem, hasBot } = this.party;
    const isNew = session !== this.shown;
    const hasMet = inSync && (isNew || !this.#wasInSync);
    const state = problem ?? statusOf(this.party);
    const hasChanged = state !== this.#announced;
    [this.shown, this.#wasInSync, this.#announced] = [session, inSync, state];

    if (hasChanged) announce(this.#dialogHost.t(`online.${state}`));
    if (!absence && dialogs.identity === this.#absenceDialog) dialogs.close();
    if (isNew) play.playRemote(session);
    // A page's listener may have ended the party just now.
    if (!session || session.outcome || this.party.ending) return;
    if (absence === 'left' && hasChanged) this.#showChoices();
    else if (!definition.pacing.waitsForPlayer) return;
    else if (hasMet) {
      this.#readyDialog = readyDialog(this.#dialogHost, session.people[0], this.#element.controls);
      dialogs.open(this.#readyDialog);
    } else if (absence && this.#readyDialog && dialogs.identity === this.#readyDialog)
      this.#showChoices();
    else if (hasBot && isNew) play.pause();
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
    this.#element.dialogs.open(this.#absenceDialog);
  }
}
