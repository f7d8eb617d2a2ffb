/** The first questions: what to make, and of which game. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, icon, ICONS } from '../../ui/index.js';
import { subjectOf } from '../bot-lab/engine/index.js';
import { withPurpose, type Draft } from './draft.js';
import { gamesFor, PURPOSES, type Purpose } from './purposes.js';
import type { Translate } from './texts.js';

const PICTURES: Record<Purpose, string> = {
  game: ICONS.play,
  puzzle: 'M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v3H4v-4a2 2 0 1 0 0-4z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
  diagram: 'M4 4h16v16H4zm4 12 8-8m-5 0h5v5',
  exercise: ICONS.help,
  replay: 'M4 5h16v11h-9l-4 4v-4H4zm6.5 3v5l4-2.5z',
  assignment: 'M2 9l10-5 10 5-10 5zm4 3v5q6 4 12 0v-5m4-3v6',
};

export function renderPurposes(
  draft: Draft,
  t: Translate,
  change: (draft: Draft) => void,
): TemplateResult {
  const renderPurpose = (purpose: Purpose): TemplateResult =>
    html`<button
      aria-pressed=${purpose === draft.purpose}
      @click=${() => change(withPurpose(draft, purpose))}
    >
      ${icon(PICTURES[purpose])}<b>${t(`make.${purpose}`)}</b>
      <small>${t(`make.${purpose}.detail`)}</small>
    </button>`;
  return html`<h3 id="make">${t('make')}</h3>
    <div class="purposes" role="group" aria-labelledby="make">${PURPOSES.map(renderPurpose)}</div>`;
}

export function renderGames(
  draft: Draft,
  t: Translate,
  titleOf: (game: string) => string,
  change: (draft: Draft) => void,
): unknown {
  const games = gamesFor(draft.purpose);
  const renderGame = (game: string): TemplateResult =>
    button({
      label: titleOf(game),
      pressed: game === draft.game,
      run: () => change({ ...draft, game }),
    });
  // A record says which game it is of.
  return games.length > 1 && draft.purpose !== 'replay'
    ? html`<div class="tabs" role="group" aria-label=${t('game')}>${games.map(renderGame)}</div>`
    : nothing;
}

/** What an assignment asks of a student. */
export function renderTasks(draft: Draft, t: Translate, change: (draft: Draft) => void): unknown {
  const renderTask = (asksForBot: boolean): TemplateResult =>
    button({
      label: t(asksForBot ? 'task.bot' : 'task.play'),
      pressed: asksForBot === draft.asksForBot,
      run: () => change({ ...draft, asksForBot }),
    });
  return draft.purpose === 'assignment' && subjectOf(draft.game)
    ? html`<div class="tabs">${[false, true].map(renderTask)}</div>`
    : nothing;
}
