import { html } from 'lit';
import { writeRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { canLinkTo, linkTo } from '../../platform/links.js';
import { canBeBest, scoreOf } from '../statistics/results.js';
import { button } from '../../ui/buttons.js';
import { CopyBox } from '../../ui/copy-box.js';
import type { Dialog } from '../../ui/dialogs.js';
import type { Parts } from '../../element/parts.js';

export function shareDialog<G extends GameTypes>(parts: Parts<G>, back: () => void): () => Dialog {
  const { host, definition, locale, play } = parts;
  const { t } = locale;
  const { record, header } = play.session;
  // A challenge is the same game with no moves, so it gives none of them away.
  const challenge = writeRecord({ ...header, notes: { ...header.notes, assisted: false } }, [], 1);
  const { score, won } = scoreOf(definition, play.session);
  const isWorthBeating = canBeBest(definition, play.session.options, won);
  const links = {
    copyReplay: linkTo(host, { replay: record }),
    copyChallenge: linkTo(host, { challenge, ...(isWorthBeating && { beat: `${score}` }) }),
  };
  const texts = { copyRecord: record, ...(canLinkTo(host) && links) };
  const box = new CopyBox(host, t);
  return () => ({
    title: t('share'),
    body: html`
      <div class="list">
        ${Object.entries(texts).map(([key, text]) => button({ label: t(key), run: () => box.copy(text) }))}
      </div>
      ${box.render()}
    `,
    buttons: [{ label: t('close'), run: back }],
    dismiss: back,
  });
}
