import { html, type TemplateResult } from 'lit';
import type { PageError } from '../platform/errors.js';
import type { Translate } from '../platform/texts/texts.js';

/** These are for the page's author, and match the `game-error` event word for word. */
export function renderErrors(
  errors: readonly PageError[],
  t: Translate<'problem'>,
): TemplateResult[] {
  return errors.map(
    ({ message }) =>
      html`<p class="problem" role="alert">
        ${t('problem')} <span lang="en" dir="ltr">${message}</span>
      </p>`,
  );
}
