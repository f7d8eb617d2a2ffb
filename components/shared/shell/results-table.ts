import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { bestResults } from '../results.js';
import type { Result } from '../results.js';
import type { Table } from '../table.js';

const ROWS = 10;

export function resultsTable<G extends GameTypes>(table: Table<G, string>): TemplateResult {
  const { store, definition, session, locale } = table;
  const { t } = locale;
  const results = bestResults(store, definition, session).slice(0, ROWS);
  const row = ({ score, time, assisted }: Result, index: number): TemplateResult => html`
    <tr>
      <td>${index + 1}</td>
      <td><b>${score}</b> ${assisted ? html`<small>${t('assisted')}</small>` : nothing}</td>
      <td>${new Date(time).toLocaleDateString(locale.language, { dateStyle: 'medium' })}</td>
    </tr>
  `;
  return html`
    ${
      results.length === 0
        ? html`<p>${t('noResults')}</p>`
        : html`<table>
            <tr>
              <th>#</th>
              <th>${t('score')}</th>
              <th>${t('date')}</th>
            </tr>
            ${results.map(row)}
          </table>`
    }
    ${store.lasting ? nothing : html`<p><small>${t('notKept')}</small></p>`}
  `;
}
