/** What the lab says of a run: how it stands, why it failed, and what the bot printed. */
import { html, nothing, type TemplateResult } from 'lit';
import { verdictOn } from '../../features/assignment/index.js';
import type { Exercise } from './engine/exercise.js';
import { Failure } from './engine/failure.js';
import { faultWords, type Phrase } from './engine/fault-words.js';
import { isPythonMissing } from './engine/launcher.js';
import type { Subject } from './engine/subjects.js';
import { meanAndError } from './engine/summary.js';
import { attemptWith } from './hand-in.js';
import type { Workbench } from './workbench.js';
import type { CodeLanguage } from './protocol/index.js';
import { nameOf } from './results/chart.js';
import type { Runner } from './runner.js';
import type { Translate } from './texts.js';

export function renderTask(exercise: Exercise, t: Translate): unknown {
  const { subject, goal, isGraded } = exercise;
  if (!isGraded) return nothing;
  const key = subject.lowerIsBetter ? 'task.meanAtMost' : 'task.meanAtLeast';
  return html`<p class="task">${goal === undefined ? t('task.winAll') : t(key, { goal })}</p>`;
}

export function renderStatus(bench: Workbench): unknown {
  const { runner, draft, locale } = bench;
  const { t, language } = locale;
  const { code, language: codeLanguage } = draft.source;
  const { activity, results, exercise } = runner;
  const { subject, options } = exercise;
  if (codeLanguage === 'python' && isPythonMissing()) {
    return renderFailure(new Failure({ type: 'no-python' }), subject, codeLanguage, t);
  }
  switch (activity.type) {
    case 'loading':
      return renderProgress(t('loadingPython'), activity.share);
    case 'failed':
      return renderFailure(activity.failure, subject, codeLanguage, t);
    case 'measuring':
      return renderProgress(t('measuring', { who: nameOf(activity.who, t) }), activity.share);
    case 'measured':
      if (!results.yours) return nothing;
      if (code !== runner.measuredCode) return renderVerdict(bench) ?? t('edited');
      return html`<span
        >${t('measured', { mean: meanAndError(results.yours, language) })}
        ${renderVerdict(bench)}</span
      >`;
    case 'idle':
      return renderVerdict(bench) ?? t(bench.homework.work.counted?.code ? 'edited' : 'idle');
    case 'watched':
      if (activity.score === undefined) return t('lost');
      return t('watched', { unit: t(`unit.${subject.unit(options)}`), score: activity.score });
    default:
      return t(activity.type);
  }
}

/** Its lines are not announced: a bot may print thousands. */
export function renderConsole(
  { output }: Runner,
  codeLanguage: CodeLanguage,
  t: Translate,
): TemplateResult {
  const lines = output.map(({ text, place }) => {
    const label = place && `${place.game}:${place.move}`;
    return html`<div class="printed"><small>${label}</small><samp>${text}</samp></div>`;
  });
  return html`<div part="console" role="group" aria-label=${t('console')} tabindex="0">
    <div>
      ${lines.length ? lines : html`<small>${t(codeLanguage === 'python' ? 'python.consoleEmpty' : 'consoleEmpty')}</small>`}
    </div>
  </div>`;
}

/** In the status, since a bar in the chart would be read as a score. */
function renderProgress(label: string, share: number): TemplateResult {
  return html`<label class="progress"
    >${label} <progress value=${share || nothing}></progress
  ></label>`;
}

/** Of the code in the editor, if that very code has been graded. */
function renderVerdict(bench: Workbench): TemplateResult | undefined {
  const attempt = attemptWith(bench, bench.draft.editor.code);
  if (!attempt) return undefined;
  const { passed, verdict } = verdictOn(bench.homework, attempt, bench.locale.t);
  return html`<b>${passed ? `✓ ${verdict}` : verdict}</b>`;
}

function renderFailure(
  { fault, place }: Failure,
  subject: Subject,
  codeLanguage: CodeLanguage,
  t: Translate,
): TemplateResult {
  const where = place && t(subject.rules.tick ? 'place.ticks' : 'place.moves', { ...place });
  return html`<div class="problem">
    ${faultWords(fault, subject.name, codeLanguage, t).map(renderPhrase)}
    ${where ? html`<small>${where} ${t('positionShown')}</small>` : nothing}
  </div>`;
}

function renderPhrase([style, text]: Phrase): TemplateResult {
  if (style === 'code') return html`<samp lang="en">${text}</samp> `;
  return style === 'strong' ? html`<b>${text}</b> ` : html`${text} `;
}
