/** The dialogs that replace the student's code. */
import { html, type TemplateResult } from 'lit';
import type { Locale } from '../../../platform/index.js';
import { button, type Dialog } from '../../../ui/index.js';
import type { Key } from '../texts.js';
import type { Draft, EarlierDraft } from './draft.js';
import { UNDATED } from './earlier-releases.js';

export function resetDialog(draft: Draft, { t }: Locale<Key>, close: () => void): Dialog {
  const reset = (): void => {
    draft.replaceWith(draft.starter);
    close();
  };
  return {
    title: t('askReset'),
    body: html`<p>${t('setAside')}</p>`,
    buttons: [
      { label: t('startOver'), run: reset },
      { label: t('cancel'), run: close },
    ],
  };
}

export function earlierDialog(
  draft: Draft,
  { t, language }: Locale<Key>,
  close: () => void,
): Dialog {
  const { format } = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const entry = ({ text: code, time }: EarlierDraft): TemplateResult => {
    const label = time > UNDATED + 1 ? format(time) : t('undated');
    const open = (): void => {
      draft.replaceWith(code);
      close();
    };
    return html`<div class="earlier">
      <b>${label}</b>
      ${button({ label: t('openDraft'), run: open })}
      <samp role="group" aria-label=${label} tabindex="0">${code}</samp>
    </div>`;
  };
  return {
    title: t('earlier'),
    body: html`${draft.edited ? html`<p>${t('setAside')}</p>` : ''} ${draft.earlier.map(entry)}`,
  };
}
