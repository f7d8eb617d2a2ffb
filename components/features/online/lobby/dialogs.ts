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
  hasFriend: boolean,
  leave: () => void,
): () => Dialog {
  return () => ({
    title: t('online.leaving'),
    body: html`<p>${t(hasFriend ? 'online.leavingDetail' : 'discardDetail')}</p>`,
    // The first has the focus, and a player may still be pressing Fire.
    buttons: [
      { label: t('cancel'), run: close },
      { label: t('online.leave'), run: leave },
    ],
  });
}

/** What can be done about a friend who has left or is not heard. */
export function absenceDialog<G extends GameTypes>(
  { t, close }: DialogHost,
  party: Party<G>,
  leave: () => void,
): () => Dialog {
  const bot = { label: t('online.seatBot'), run: () => party.seatBot() };
  return () => ({
    title: t(party.absence === 'left' ? 'online.left' : 'online.silent'),
    body: html`<p>${t(`online.${party.problem ?? 'seatKept'}`)}</p>`,
    buttons: [
      { label: t('online.wait'), run: close },
      ...(party.session?.standIn ? [bot] : []),
      { label: t('online.quit'), run: leave },
    ],
    unasked: true,
  });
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
    buttons: [{ label: t('close'), run: close }],
    dismiss: close,
    unasked: true,
  });
}
