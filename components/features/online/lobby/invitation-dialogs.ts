/** The dialogs by which two players meet. */
import { html, nothing } from 'lit';
import type { GameTypes } from '../../../../games/core/rules.js';
import { copyText, shareOrCopy, type Copied } from '../../../platform/clipboard.js';
import { canLinkTo, linkTo } from '../../../platform/links.js';
import { button } from '../../../ui/buttons.js';
import type { Dialog } from '../../../ui/dialog-box.js';
import { inputOf, selectAll } from '../../../ui/fields.js';
import type { DialogHost } from './dialogs.js';
import type { Mode } from './games.js';
import { readCode, spacedCode } from './invitation.js';
import type { Party } from './party.js';
import { renderQrCode } from './qr-code.js';
import { statusOf } from './status.js';
import type { Key, Translate } from './texts.js';

export function modeDialog(
  { t }: DialogHost,
  modes: readonly Mode[],
  choose: (mode: Mode) => void,
): () => Dialog {
  const choice = (mode: Mode): unknown =>
    button({ label: t(`online.${mode}`), run: () => choose(mode) });
  return () => ({
    title: t('online.invite'),
    body: html`<div class="online-modes">${modes.map(choice)}</div>`,
  });
}

export function invitationDialog<G extends GameTypes>(
  { element, t, announce }: DialogHost,
  party: Party<G>,
  cancel: () => void,
): () => Dialog {
  if (!canLinkTo(element)) {
    return () => ({
      title: t('online.invite'),
      body: html`<p>${t('online.tellCode')}</p>
        <p class="online-code">${spacedCode(party.code)}</p>
        ${renderProgress(t, party)}`,
      buttons: [{ label: t('cancel'), run: cancel }],
    });
  }
  const link = linkTo(element, { join: party.code });
  let copied: Key | undefined;
  const tell = (how: Copied | undefined): void => {
    if (!how) return;
    if (how === 'copyByHand')
      element.renderRoot.querySelector<HTMLElement>('.online-field')?.focus();
    announce(t((copied = `online.${how}`)));
  };
  const copy = (): void => void copyText(link).then(tell);
  const share = (): void => void shareOrCopy('url', link).then(tell);
  const qrCode = renderQrCode(link, t('online.qrCode'));
  return () => ({
    title: t('online.invite'),
    body: html`
      <div class="online-invitation">
        ${qrCode}
        <p>${t('online.howToInvite')} ${qrCode === nothing ? nothing : t('online.scan')}</p>
      </div>
      <p class="online-code">${spacedCode(party.code)}</p>
      <input
        class="online-field"
        readonly
        aria-label=${t('online.link')}
        .value=${link}
        @focus=${selectAll}
      />
      ${renderProgress(t, party, copied)}
    `,
    buttons: [
      ...('share' in navigator ? [{ label: t('online.share'), run: share }] : []),
      { label: t('online.copyLink'), run: copy },
      { label: t('cancel'), run: cancel },
    ],
  });
}

/** Opening a link contacts nobody. This press does. */
export function linkDialog(
  { t }: DialogHost,
  code: string,
  join: (code: string) => void,
  cancel: () => void,
): () => Dialog {
  return () => ({
    title: t('online.join'),
    body: html`<p class="online-code">${spacedCode(code)}</p>
      <p>${t('online.whatJoinDoes')}</p>`,
    buttons: [
      { label: t('online.connect'), run: () => join(code) },
      { label: t('cancel'), run: cancel },
    ],
    dismiss: cancel,
  });
}

/** `typed` is what a link held, if that was no code. */
export function codeDialog(
  { t, announce }: DialogHost,
  join: (code: string) => void,
  cancel: () => void,
  typed = '',
): () => Dialog {
  let refused = !!typed;
  const submit = (): void => {
    const code = readCode(typed);
    if (code) return join(code);
    refused = true;
    announce(t('online.badCode'));
  };
  return () => ({
    title: t('online.join'),
    body: html`
      <label>
        ${t('online.code')}
        <input
          class="online-field online-code"
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${refused}
          .value=${typed}
          @input=${(event: Event) => (typed = inputOf(event).value)}
        />
      </label>
      ${refused ? html`<p class="online-note bad">${t('online.badCode')}</p>` : nothing}
    `,
    buttons: [
      { label: t('online.connect'), run: submit },
      { label: t('cancel'), run: cancel },
    ],
    dismiss: cancel,
  });
}

export function connectingDialog<G extends GameTypes>(
  { t }: DialogHost,
  party: Party<G>,
  cancel: () => void,
): () => Dialog {
  return () => ({
    title: t('online.join'),
    body: html`<p class="online-code">${spacedCode(party.code)}</p>
      ${renderProgress(t, party)}`,
    buttons: [{ label: t('cancel'), run: cancel }],
  });
}

function renderProgress<G extends GameTypes>(t: Translate, party: Party<G>, copied?: Key): unknown {
  const { problem } = party;
  const keys: Key[] = problem
    ? [`online.${problem}`]
    : [...(copied ? [copied] : []), `online.${statusOf(party)}`];
  return html`<p class="online-note ${problem ? 'bad' : 'pending'}">
    ${keys.map((key) => t(key)).join(' ')}
  </p>`;
}
