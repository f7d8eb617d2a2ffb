import { html } from 'lit';
import { writeRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { canBeBest, scoreOf } from '../../model/score.js';
import { canLinkTo, linkTo } from '../../platform/links.js';
import { button } from '../../ui/buttons.js';
import { CopyBox } from '../../ui/copy-box.js';
import type { Dialog } from '../../ui/dialog-box.js';
import type { Context } from './texts.js';

export function shareDialog<G extends GameTypes>(
  context: Context<G>,
  back: () => void,
): () => Dialog {
  const { host, locale, game } = context;
  const { definition } = game;
  const { t } = locale;
  const { record, header } = game.session;
  // A challenge is the same game with no moves, so it gives none of them away.
  const challenge = writeRecord({ ...header, notes: { ...header.notes, assisted: false } }, [], 1);
  const { score, won } = scoreOf(definition, game.session);
  const isWorthBeating = canBeBest(definition, game.session.options, won);
  const links = {
    copyReplay: linkTo(host, { replay: record }),
    copyChallenge: linkTo(host, { challenge, ...(isWorthBeating && { beat: `${score}` }) }),
  };
  const texts = { ...(canLinkTo(host) && links), copyRecord: record };
  const box = new CopyBox(host, t);
  return () => ({
    title: t('share'),
    body: html`
      <div class="list">
        ${Object.entries(texts).map(([key, text]) => button({ label: t(key as keyof typeof texts), run: () => box.copy(text) }))}
      </div>
      ${box.render()}
    `,
    dismiss: back,
  });
}
