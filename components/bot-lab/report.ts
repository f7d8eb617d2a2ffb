/** What the lab says of a run: how it stands, why it failed, and what the bot printed. */
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Locale } from '../shared/controllers/locale.js';
import { meanAndError, nameOf } from './chart.js';
import type { Failure, Fault } from './failure.js';
import { NEEDED_POLICY, TRUSTED_TYPE } from './frame.js';
import type { Key, Translate } from './messages.js';
import type { Runner } from './runner.js';
import { SECONDS_PER_MOVE } from './sandbox.js';
import type { GameName, Subject } from './subjects.js';

const MOVE_SHAPES: Record<GameName, string> = {
  lines: '{ from: { x, y }, to: { x, y } }',
  'sea-battle': '{ x, y } / { fleet: [{ x, y, length, vertical }] }',
  tanks: "{ drive: 'up', fire: true }",
};

export function renderStatus(runner: Runner, { t, language }: Locale<Key>): unknown {
  const { activity, results, exercise } = runner;
  const { subject, options } = exercise;
  switch (activity.type) {
    case 'failed':
      return renderFailure(activity.failure, subject, t);
    case 'measuring':
      return t('measuring', { who: nameOf(activity.who, t) });
    case 'measured':
      return results.yours && t('measured', { mean: meanAndError(results.yours, language) });
    case 'watched':
      if (activity.score === undefined) return t('lost');
      return t('watched', { unit: t(`unit.${subject.unit(options)}`), score: activity.score });
    default:
      return t(activity.type);
  }
}

/** Its lines are not announced: a bot may print thousands. */
export function renderConsole({ output }: Runner, t: Translate): TemplateResult {
  const lines = output.map(({ text, place }) => {
    const label = place && `${place.game}:${place.move}`;
    return html`<div class="printed"><small>${label}</small><samp>${text}</samp></div>`;
  });
  return html`<div part="console" role="group" aria-label=${t('console')} tabindex="0">
    <div>${lines.length ? lines : html`<small>${t('consoleEmpty')}</small>`}</div>
  </div>`;
}

function renderFailure({ fault, place }: Failure, subject: Subject, t: Translate): TemplateResult {
  const where = place && t(subject.rules.tick ? 'place.ticks' : 'place.moves', { ...place });
  return html`<div class="problem">
    ${renderFault(fault, subject, t)}
    ${where ? html`<small>${where} ${t('positionShown')}</small>` : nothing}
  </div>`;
}

function renderFault(fault: Fault, { name }: Subject, t: Translate): unknown {
  const code = (text: string): TemplateResult => html`<samp lang="en">${text}</samp>`;
  switch (fault.type) {
    case 'threw': {
      const { line, text } = fault;
      return html`<b>${line ? t('errorAt', { line }) : t('problem')}</b> ${code(text)}`;
    }
    case 'illegal': {
      const { reason, text } = fault;
      const why = t(`reason.${reason}` as Key, { shape: MOVE_SHAPES[name] });
      return html`<b>${t('illegal', { reason })}</b> ${why} ${code(text)}`;
    }
    case 'blocked':
      return html`${t('blocked')} ${code(NEEDED_POLICY)} ${t('blockedTypes')} ${code(TRUSTED_TYPE)}`;
    default:
      return t(fault.type, { seconds: SECONDS_PER_MOVE });
  }
}
