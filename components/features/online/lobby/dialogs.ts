/** The dialogs of an online game. Each is drawn again at every render. */
import { html, type ReactiveElement } from 'lit';
import type { GameTypes } from '../../../../games/core/rules.js';
import type { Dialog } from '../../../ui/dialog-box.js';
import type { Party } from './party.js';
import type { Key, Translate } from './texts.js';

/** What the dialogs need of the element that shows them. */
export interface DialogHost {
  readonly element: ReactiveElement;
  readonly t: Translate;
  announce(text: string): void;
  close(): void;
}

/** How a player can part from the friend. */
export interface WaysOut {
  /** Back to this device's own game. */
  leave(): void;
  /** On to a new game by the same rules, with a bot. */
  playBot(): void;
}

/** Holds a game of ticks until the player is at the keys. */
export function readyDialog(
  { t, close }: DialogHost,
  player: number,
  controls: () => unknown,
): () => Dialog {
  return () => ({
    title: t('online.ready'),
    body: html`<p>${t(player === 0 ? 'online.tank0' : 'online.tank1')}</p>
      ${controls()}`,
    buttons: [{ label: t('play'), run: close }],
  });
}

export function leavingDialog(
  { t, close }: DialogHost,
  costs: () => Key[],
  leave: () => void,
): () => Dialog {
  return () => ({
    title: t('online.leaving'),
    body: html`<p>
      ${costs()
        .map((cost) => t(cost))
        .join(' ')}
    </p>`,
    // The first has the focus, and a player may still be pressing Fire.
    buttons: [
      { label: t('cancel'), run: close },
      { label: t('online.leave'), run: leave },
    ],
  });
}

/** What can be done about a friend who has left or is not heard, in a game or after it. */
export function absenceDialog<G extends GameTypes>(
  { t, close }: DialogHost,
  party: Party<G>,
  { leave, playBot }: WaysOut,
): () => Dialog {
  return () => {
    const { absence, problem, session, ending } = party;
    const hasLeft = absence === 'left';
    const prospect = session?.outcome ? 'noRematch' : hasLeft ? 'seatKept' : 'mayBeGone';
    const buttons = [
      !ending && { label: t('online.wait'), run: close },
      session?.outcome
        ? { label: t('online.playBot'), run: playBot }
        : session?.standIn && { label: t('online.seatBot'), run: () => party.seatBot() },
      { label: t('online.quit'), run: leave },
    ];
    return {
      title: t(hasLeft ? 'online.left' : 'online.silent'),
      body: html`<p>${t(`online.${problem ?? prospect}`)}</p>`,
      buttons: buttons.filter((action) => !!action),
      unasked: true,
    };
  };
}

export function takeOverDialog({ t, close }: DialogHost, takeOver: () => void): () => Dialog {
  return () => ({
    title: t('online.title'),
    body: html`<p>${t('online.inOtherTab')}</p>`,
    buttons: [
      { label: t('online.playHere'), run: takeOver },
      { label: t('cancel'), run: close },
    ],
  });
}

/** `detail` is for the page's author. */
export function failureDialog(
  { t }: DialogHost,
  cause: Key,
  close: () => void,
  detail?: string,
): () => Dialog {
  return () => ({
    title: t('online.title'),
    body: html`<p>${t(cause)}</p>
      ${detail && html`<p><small lang="en">${detail}</small></p>`}`,
    buttons: [{ label: t('online.noted'), run: close }],
    dismiss: close,
    unasked: true,
  });
}
