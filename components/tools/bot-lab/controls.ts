/** The lab's buttons: those for the draft above the editor, and those for a run below it. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderPupil } from '../../features/assignment/index.js';
import type { Locale } from '../../platform/index.js';
import { button, ICONS, inputOf, type Dialog } from '../../ui/index.js';
import { earlierDialog, resetDialog } from './editor/draft-dialogs.js';
import type { Draft } from './editor/draft.js';
import { askToMeasure, handInAction } from './hand-in.js';
import type { Workbench } from './workbench.js';
import { renderTask } from './report.js';
import type { Key } from './texts.js';

const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
const INDENT = 'M4 5h16m-8 7h8M4 19h16M4 9l3 3-3 3';
const UNINDENT = 'M4 5h16m-8 7h8M4 19h16M7 9l-3 3 3 3';
const RESET = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';
const EARLIER = 'M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0';
const STOP = 'M7 7h10v10H7z';

export function renderToolbar(bench: Workbench): TemplateResult {
  const { t } = bench.locale;
  const { editor, edited, earlier } = bench.draft;
  const undo = { label: t('undo'), icon: UNDO, run: () => editor.undo() };
  const reset = { label: t('reset'), icon: RESET, run: opener(bench, resetDialog) };
  const drafts = { label: t('earlier'), icon: EARLIER, run: opener(bench, earlierDialog) };
  return html`<div part="toolbar" role="group" aria-label=${t('title')}>
    <b>${t('title')}</b> ${renderTask(bench.runner.exercise, t)} ${renderPupil(bench)}
    ${button({ label: t('unindent'), icon: UNINDENT, run: () => editor.indent('less') }, 'tool')}
    ${button({ label: t('indent'), icon: INDENT, run: () => editor.indent('more') }, 'tool')}
    ${button({ ...undo, disabled: !editor.canUndo }, 'tool')}
    ${button({ ...reset, disabled: !edited }, 'tool')}
    ${button({ ...drafts, disabled: earlier.length === 0 }, 'tool')}
    ${button(handInAction(bench), 'hand-in')}
  </div>`;
}

export function renderEarlierOffer(bench: Workbench): unknown {
  const { t } = bench.locale;
  if (!bench.draft.offersEarlier) return nothing;
  return html`<p class="notice">
    ${t('earlierOffer')} ${button({ label: t('earlier'), run: opener(bench, earlierDialog) })}
  </p>`;
}

export function renderRunControls(bench: Workbench): TemplateResult {
  const { draft, runner } = bench;
  const { t } = bench.locale;
  const choices = runner.exercise.seeds.map((_, index) => {
    const game = index + 1;
    const score = runner.results.yours?.games[index].score;
    return html`<option value=${game} .selected=${live(game === runner.game)}>
      ${t('game', { game })}${score === undefined ? '' : ` · ${score}`}
    </option>`;
  });
  const choose = (event: Event): void => runner.show(Number(inputOf(event).value));
  return html`<div class="controls">
    ${button({ label: t('watch'), icon: ICONS.play, run: () => runner.watch(draft.source) }, 'primary')}
    <select aria-label=${t('whichGame')} @change=${choose}>
      ${choices}
    </select>
    ${button({ label: t('measure'), icon: ICONS.results, run: () => askToMeasure(bench) }, 'primary')}
    ${button({ label: t('stop'), icon: STOP, run: () => runner.stop(), disabled: !runner.busy })}
  </div>`;
}

function opener(
  { draft, dialogs, locale }: Workbench,
  dialog: (draft: Draft, locale: Locale<Key>, close: () => void) => Dialog,
): () => void {
  return () => dialogs.open(() => dialog(draft, locale, () => dialogs.close()));
}
