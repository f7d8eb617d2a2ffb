/** With no gradebook to say who is working, pupils who share a browser take turns by themselves. */
import { html, nothing } from 'lit';
import { randomId } from '../../model/setup.js';
import { launch } from '../../platform/storage/student.js';
import { button, type Action } from '../../ui/buttons.js';
import type { Desk } from './hand-in-dialog.js';
import { NAMED, VISIT } from './homework.js';

/** Whose work this is, and the way to another's. */
export function renderPupil(desk: Desk): unknown {
  const { homework, locale } = desk;
  const { name, task, kept, heir } = homework;
  const isShared = name || kept.some(({ work }) => work.name) || homework.owner;
  if (heir || launch().isHosted || !(task?.isGraded || isShared)) return nothing;
  return html`<p class="pupil">
    <bdi>${name}</bdi>${button({ label: locale.t('notYou'), run: () => askWho(desk) })}
  </p>`;
}

function askWho({ homework, dialogs, locale: { t, language } }: Desk): void {
  const choice = (label: string, pupil: string): Action => ({
    label,
    run(): void {
      dialogs.close();
      homework.choosePupil(pupil);
    },
  });
  // After a visit, the gradebook's script offers the others' work.
  const others = homework.kept.filter(
    ({ owner }) =>
      owner !== homework.owner && ![NAMED, VISIT].includes(owner[0]) && !launch().visit,
  );
  const pupils = [...new Set(others.map(({ owner }) => owner))].map((pupil) => {
    const works = others.filter(({ owner }) => owner === pupil).map(({ work }) => work);
    const when = new Date(works[0].time).toLocaleString(language);
    return button(
      choice(`${t('continue')}: ${works.find(({ name }) => name)?.name ?? when}`, pupil),
    );
  });
  dialogs.open(() => ({
    title: t('notYou'),
    body: html`<p>${t('notYouDetail')}</p>
      <div class="list pupils">${pupils}</div>`,
    buttons: [
      choice(t('startClean'), randomId()),
      { label: t('cancel'), run: () => dialogs.close() },
    ],
  }));
}
