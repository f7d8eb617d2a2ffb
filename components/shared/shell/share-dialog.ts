import { html } from 'lit';
import { writeRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { button } from '../buttons.js';
import { copyText } from '../clipboard.js';
import type { Dialog } from '../controllers/dialogs.js';
import { inputOf } from '../fields.js';
import { linkTo } from '../links.js';
import type { Table } from '../table.js';

export function shareDialog<G extends GameTypes>(
  table: Table<G, string>,
  back: () => void,
): () => Dialog {
  const { host, locale, session, definition } = table;
  const { t } = locale;
  const { record, options, seed, notes } = session;
  const { id: game, edition } = definition.rules;
  // A challenge is the same game with no moves, so it gives none of them away.
  const challenge = writeRecord(
    { game, edition, options, seed, notes: { ...notes, assisted: false } },
    [],
    1,
  );
  const texts = {
    copyRecord: record,
    copyReplay: linkTo(host, 'replay', record),
    copyChallenge: linkTo(host, 'challenge', challenge),
  };
  let shown: { text: string; message: string } | undefined;

  const copy = async (text: string): Promise<void> => {
    shown = { text, message: await copyText(text) };
    table.announcer.say(t(shown.message));
  };

  return () => ({
    title: t('share'),
    body: html`
      <div class="list">
        ${Object.entries(texts).map(([key, text]) => button({ label: t(key), run: () => copy(text) }))}
      </div>
      ${
        shown &&
        html`<label class="copy">
          ${t(shown.message)}
          <input
            readonly
            .value=${shown.text}
            @focus=${(event: Event) => inputOf(event).select()}
          />
        </label>`
      }
    `,
    buttons: [{ label: t('close'), run: back }],
  });
}
