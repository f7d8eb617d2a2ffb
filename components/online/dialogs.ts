/** The dialogs of online play. Each is drawn again at every render. */
import { html, nothing } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { button } from '../shared/buttons.js';
import type { Dialog } from '../shared/controllers/dialogs.js';
import { inputOf } from '../shared/fields.js';
import type { Table } from '../shared/table.js';
import type { Mode } from './games.js';
import { invitationLink, readCode, spacedCode } from './invitation.js';
import { say } from './messages.js';
import type { Key } from './messages.js';
import type { Party } from './party.js';
import { statusOf } from './status.js';

export function modeDialog<G extends GameTypes>(
  table: Table<G, string>,
  modes: readonly Mode[],
  choose: (mode: Mode) => void,
): () => Dialog {
  const choice = (mode: Mode): unknown =>
    button({ label: say(table, mode), run: () => choose(mode) });
  return () => ({
    title: say(table, 'invite'),
    body: html`<div class="online-modes">${modes.map(choice)}</div>`,
  });
}

export function invitationDialog<G extends GameTypes>(
  table: Table<G, string>,
  party: Party<G>,
  cancel: () => void,
): () => Dialog {
  const link = invitationLink(table.host, party.code);
  let copied: Key | undefined;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      copied = 'copied';
    } catch {
      // Plain http and most frames have no clipboard.
      table.host.renderRoot.querySelector<HTMLElement>('.dialog input')?.focus();
      copied = 'copyByHand';
    }
    table.announcer.say(say(table, copied));
  };
  return () => ({
    title: say(table, 'invite'),
    body: html`
      <p>${say(table, 'howToInvite')}</p>
      <p class="online-code">${spacedCode(party.code)}</p>
      <input
        class="online-field"
        readonly
        aria-label=${say(table, 'link')}
        .value=${link}
        @focus=${(event: Event) => inputOf(event).select()}
      />
      ${renderProgress(table, party, copied)}
    `,
    buttons: [
      { label: say(table, 'copyLink'), run: copy },
      { label: table.locale.t('cancel'), run: cancel },
    ],
  });
}

/** `typed` is what a link held, if that could not be used at once. */
export function codeDialog<G extends GameTypes>(
  table: Table<G, string>,
  join: (code: string) => void,
  typed = '',
): () => Dialog {
  let refused = !!typed && !readCode(typed);
  const submit = (): void => {
    const code = readCode(typed);
    if (code) return join(code);
    refused = true;
    table.announcer.say(say(table, 'badCode'));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same press would go on to the button that takes the focus.
    event.preventDefault();
    submit();
  };
  return () => ({
    title: say(table, 'join'),
    body: html`
      <label>
        ${say(table, 'code')}
        <input
          class="online-field online-code"
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${refused}
          .value=${typed}
          @input=${(event: Event) => (typed = inputOf(event).value)}
          @keydown=${onKey}
        />
      </label>
      ${refused ? html`<p class="online-note bad">${say(table, 'badCode')}</p>` : nothing}
    `,
    buttons: [
      { label: say(table, 'connect'), run: submit },
      { label: table.locale.t('cancel'), run: () => table.dialogs.close() },
    ],
  });
}

export function connectingDialog<G extends GameTypes>(
  table: Table<G, string>,
  party: Party<G>,
  cancel: () => void,
): () => Dialog {
  return () => ({
    title: say(table, 'join'),
    body: html`<p class="online-code">${spacedCode(party.code)}</p>
      ${renderProgress(table, party)}`,
    buttons: [{ label: table.locale.t('cancel'), run: cancel }],
  });
}

/** Holds a game of ticks until the player is at the keys. */
export function readyDialog<G extends GameTypes>(table: Table<G, string>): () => Dialog {
  return () => ({
    title: say(table, 'ready'),
    body: html`<p>${say(table, table.session.people[0] === 0 ? 'tank0' : 'tank1')}</p>`,
    buttons: [{ label: table.locale.t('play'), run: () => table.dialogs.close() }],
  });
}

export function leavingDialog<G extends GameTypes>(
  table: Table<G, string>,
  leave: () => void,
): () => Dialog {
  return () => ({
    title: say(table, 'leaving'),
    body: html`<p>${say(table, 'leavingDetail')}</p>`,
    buttons: [
      { label: say(table, 'leave'), run: leave },
      { label: table.locale.t('cancel'), run: () => table.dialogs.close() },
    ],
  });
}

/** `detail` is for the page's author. */
export function failureDialog<G extends GameTypes>(
  table: Table<G, string>,
  cause: Key,
  close: () => void,
  detail?: string,
): () => Dialog {
  return () => ({
    title: say(table, 'title'),
    body: html`<p>${say(table, cause)}</p>
      ${detail && html`<p><small lang="en">${detail}</small></p>`}`,
    buttons: [{ label: table.locale.t('close'), run: close }],
  });
}

function renderProgress<G extends GameTypes>(
  table: Table<G, string>,
  party: Party<G>,
  news?: Key,
): unknown {
  const { hitch } = party;
  const text = hitch ? [hitch] : [news ?? [], statusOf(party)].flat();
  return html`<p class="online-note ${hitch ? 'bad' : 'pending'}">
    ${text.map((key) => say(table, key)).join(' ')}
  </p>`;
}
