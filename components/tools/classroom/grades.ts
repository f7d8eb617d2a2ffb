import { html, type TemplateResult } from 'lit';
import { percentOf } from '../../features/assignment/index.js';
import { toCsv } from '../../platform/index.js';
import {
  Failure,
  meanAndError,
  type Exercise,
  type Fault,
  type Measurement,
} from '../bot-lab/engine/index.js';
import { copyRemarks } from './copies.js';
import { Measuring } from './measuring.js';
import { studentOf, type Student } from './players.js';
import { LIMITS, type Submission } from './submissions.js';
import type { Translate } from './texts.js';
import { failureText, type Wording } from './wording.js';

/** These are no fault of the student's, so they leave the grade open. */
const OUR_FAULTS: Fault['type'][] = ['blocked', 'no-python', 'no-start'];

/** A bot that has not been run has no `percent`, nor has any without a task. */
interface Row extends Submission {
  measured?: Measurement;
  percent?: number;
  problem?: string;
  line?: number | undefined;
  remark: string | undefined;
}

/** A class's grades as they come in, as a table and as CSV. */
export class Grades {
  readonly measuring: Measuring;
  readonly #students: Map<Submission, Student | undefined>;
  readonly #remarks: Map<Submission, Parameters<Translate>>;

  constructor(exercise: Exercise, submissions: Submission[]) {
    this.#students = new Map(submissions.map((one) => [one, studentOf(one)]));
    this.#remarks = copyRemarks(submissions, exercise.subject.name);
    this.measuring = new Measuring(
      exercise,
      [...this.#students.values()].filter((one) => !!one),
    );
  }

  render(wording: Wording): TemplateResult {
    const { t, lab, language } = wording;
    const { subject, options, isGraded } = this.measuring.exercise;
    const headings = [t('student'), lab(`unit.${subject.unit(options)}`), t('grade'), t('remarks')];
    const note = (text: string | undefined, kind: string): unknown =>
      text && html`<div class=${kind}>${text}</div>`;
    const line = ({ name, path, measured, percent, problem, remark }: Row): TemplateResult =>
      html`<tr class=${percent === 100 ? 'passed' : ''}>
        <th scope="row" title=${path}>${name}</th>
        <td class="figure">${measured ? meanAndError(measured, language) : '–'}</td>
        <td class="figure grade">${percent === undefined ? '–' : `${percent}%`}</td>
        <td class="remarks">${[note(problem, 'failed'), note(remark, 'copied')]}</td>
      </tr>`;
    return html`${isGraded ? '' : html`<p class="notice">${t('ungraded')}</p>`}
      <table class="grades">
        <tr>
          ${headings.map((heading, column) => html`<th scope="col" class=${column % 3 ? 'figure' : ''}>${heading}</th>`)}
        </tr>
        ${this.#rows(wording).map(line)}
      </table>`;
  }

  csv(wording: Wording): string {
    const columns = [
      'student',
      'file',
      'mean',
      'error',
      'percent',
      'fault',
      'line',
      'remarks',
    ] as const;
    const rounded = (figure?: number): number | undefined => figure && Number(figure.toFixed(3));
    const rows = this.#rows(wording).map((row) => {
      const { name, path, measured, percent, problem, line, remark } = row;
      const [mean, error] = [measured?.mean, measured?.error].map(rounded);
      return [name, path, mean, error, percent, problem, line, remark];
    });
    return toCsv([columns.map((column) => wording.t(column)), ...rows]);
  }

  #rows(wording: Wording): Row[] {
    const { exercise, results } = this.measuring;
    const failed = exercise.isGraded ? 0 : undefined;
    return [...this.#students].map(([submission, student]): Row => {
      const { source } = submission;
      const remark = this.#remarks.get(submission);
      const row = { ...submission, remark: remark && wording.t(...remark) };
      if (typeof source === 'string') {
        return { ...row, percent: failed, problem: wording.t(source, LIMITS) };
      }
      const result = student && results.get(student);
      if (!result) return row;
      if (!(result instanceof Failure)) {
        return {
          ...row,
          measured: result,
          percent: result.grade === null ? undefined : percentOf(result.grade),
        };
      }
      const problem = failureText(result, student, exercise, wording);
      if (OUR_FAULTS.includes(result.fault.type)) return { ...row, problem };
      const line = result.fault.type === 'threw' ? result.fault.line : undefined;
      return { ...row, percent: failed, problem, line };
    });
  }
}
