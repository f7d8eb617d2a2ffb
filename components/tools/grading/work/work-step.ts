/** Step 2, where the teacher adds the students' work, and answers what a file leaves in doubt. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, checkField, fileButton, ICONS, inputOf, selectField } from '../../../ui/index.js';
import type { Side } from '../sheets/name-lines.js';
import type { Translate } from '../texts.js';
import { refusalText } from '../wording.js';
import { nameOfDrop, type Drop } from './entries.js';
import type { Pile } from './pile.js';
import { isSheet, type Upload } from './upload.js';

export function renderWork(pile: Pile, t: Translate): TemplateResult {
  const drops = pile.drops.filter(nameOfDrop);
  const chip = (drop: Drop): TemplateResult => {
    const name = nameOfDrop(drop);
    return html`<li>
      <span class="name">${name}</span>
      ${button({ label: t('remove', { name }), icon: ICONS.close, run: () => pile.remove([drop]) }, 'tool')}
    </li>`;
  };
  return html`<section class="step">
    <h3>${t('step.work')}</h3>
    <textarea
      id="work"
      rows="4"
      wrap="off"
      spellcheck="false"
      aria-label=${t('workHint')}
      placeholder=${t('workHint')}
      .value=${live(pile.text)}
      @input=${(event: Event) => pile.type(inputOf(event).value)}
    ></textarea>
    <div class="row">
      ${fileButton(t('addFiles'), '', pile.addChosen)}
      ${fileButton(t('addFolder'), '', pile.addChosen, { folder: true })}
      ${button({ label: t('removeAll'), run: () => pile.clear(), disabled: pile.drops.length === 0 })}
    </div>
    <ul class="chips">
      ${repeat(drops, ([{ file }]) => file, chip)}
    </ul>
    ${pile.repeated.length > 0 ? html`<p class="notice" role="status">${t('repeated', { names: pile.repeated.join(t('comma')) })}</p>` : nothing}
    ${pile.drops.flat().map((upload) => renderDoubts(upload, pile, t))}
  </section>`;
}

function renderDoubts(upload: Upload, pile: Pile, t: Translate): unknown[] {
  const { file, refusal, encodings, sheets, answers } = upload;
  const name = file.path || t('pasted');
  const problem = (text: string): TemplateResult =>
    html`<p class="problem" role="alert">${t('aboutFile', { name, text })}</p>`;
  const ask = (
    question: string,
    choices: (readonly [string, string])[],
    chosen: string | undefined,
    set: (value: string) => void,
  ): TemplateResult =>
    html`<div
      class=${chosen ? 'notice question' : 'problem question'}
      role=${chosen ? nothing : 'alert'}
    >
      ${selectField(question, [['', t('choose')], ...choices], chosen ?? '', set)}
    </div>`;
  const sides = (['above', 'below'] as const).map((side) => [side, t(side)] as const);
  const row = sheets.find(({ strayQuoteRow }) => strayQuoteRow)?.strayQuoteRow;
  const hasHeading = sheets.some(({ heading }) => heading >= 0);
  // Where the first row is sure to be a student or a heading, there is nothing to ask.
  const mayHaveHeading = sheets.some(
    ({ worksheet, heading, students }) =>
      !worksheet && (heading >= 0 || students[0]?.works.length === 0),
  );
  return [
    refusal && (isSheet(upload) || !file.path.includes('/')) && problem(refusalText(refusal, t)),
    row && problem(t('strayQuote', { row })),
    sheets[0] && sheets.every(({ students }) => students.length === 0) && problem(t('noStudents')),
    encodings &&
      ask(t('notUtf8', { name }), encodings, answers.encoding, (encoding) =>
        pile.answer(file, { encoding }),
      ),
    sheets.some(({ isAmbiguous }) => isAmbiguous) &&
      ask(t('whichSide', { name }), sides, answers.namesStand, (side) =>
        pile.answer(file, { namesStand: (side as Side) || undefined }),
      ),
    mayHaveHeading &&
      checkField(t('hasHeading', { name }), hasHeading, (on) =>
        pile.answer(file, { hasHeading: on }),
      ),
  ].filter(Boolean);
}
