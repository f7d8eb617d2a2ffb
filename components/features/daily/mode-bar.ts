import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { DAILY, dateOf } from '../../model/setup.js';
import type { GameView } from '../../element/view.js';
import { button, type Action } from '../../ui/buttons.js';
import { openCollection } from '../collection/dialog.js';
import { shareDaily } from './share.js';
import { dateText, scoreText } from '../../ui/figures.js';
import type { Parts } from '../../element/parts.js';

/** The line above a game that says what there is to measure up to, if anything. */
export function renderModeBar<G extends GameTypes>(
  parts: Parts<G>,
  view: GameView<G>,
): TemplateResult | undefined {
  const { play, progress, par, locale, dialogs } = parts;
  const { t, language } = locale;
  const game = play.localGame;
  if (!game || play.screen === 'start') return undefined;
  const { setup, session, counts } = game;
  if (setup.mode === DAILY) {
    const date = dateOf(session.seed);
    const score = par.of(session);
    const share = { label: t('result'), run: () => shareDaily(parts, () => dialogs.close()) };
    const canShare = !counts && progress.daily.on(date)?.result;
    const title = `${t(counts ? 'mode.daily' : 'practice')} · ${dateText(date, language, 'day')}`;
    return bar(
      title,
      [t('par', { score: score ? scoreText(score, t) : '…' }), counts && t('oneAttempt')]
        .filter(Boolean)
        .join(' · '),
      canShare ? share : undefined,
    );
  }
  if (setup.entry !== undefined) {
    const { name, note } = view.entryLook?.(setup.entry) ?? {};
    const all = { label: t('allEntries'), run: () => openCollection(parts, view, setup.players) };
    return bar(t('entry', { n: setup.entry + 1 }), name ?? note, all);
  }
  const { beat } = play.page;
  return beat !== undefined && play.isPageGame
    ? bar(t('challenge'), t('toBeat', { score: beat }))
    : undefined;
}

function bar(title: string, detail: string | undefined, action?: Action): TemplateResult {
  return html`<div class="mode-bar">
    <p><b>${title}</b> <span>${detail}</span></p>
    ${action ? button(action) : nothing}
  </div>`;
}
