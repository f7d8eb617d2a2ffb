/** A student's row of the table: the mark that counts, with all that there is to say of the rest. */
import type { Original } from './copies.js';
import { markThatCounts, type Mark } from './mark.js';
import type { Task } from './task/task.js';
import { refusalText, type Wording } from './wording.js';
import { formsOf } from './work/names.js';
import type { Student } from './work/roster.js';
import { isCode, mayBeBot, type Work } from './work/work.js';

export interface Row extends Mark {
  readonly student: Student;
  /** Of each piece of work that suits the task. */
  readonly marks: readonly Mark[];
  readonly suspicions: readonly string[];
  readonly isCopy: boolean;
}

const MOST_NAMES = 3;

export function rowOf(
  student: Student,
  all: readonly Mark[],
  originalOf: (work: Work) => Original | undefined,
  task: Task | undefined,
  { t }: Wording,
): Row {
  // Beside a bot, a helper or a note is no attempt.
  const attempts = all.filter(
    ({ work, score }) => !work || !isCode(work) || mayBeBot(work) || score !== undefined,
  );
  const marks = attempts.length > 0 ? attempts : all.slice(0, 1);
  const count = task?.count ?? 'best';
  const waiting = marks.find(({ standing }) => standing === 'waiting');
  const mark =
    waiting ?? (marks[0] ? markThatCounts(marks, count) : markOfNothing(student, task, t));
  const scores = marks.map(({ score }) => score ?? '–').join(t('comma'));
  const several =
    marks.length > 1 && !waiting
      ? [t('several', { count: marks.length, scores }), t(`counts.${count}`) + t('stop')]
      : [];
  const copy = mark.work && copyRemark(student, mark.work, originalOf(mark.work), t);
  const signed = mark.work?.label?.student;
  const suspicions = [
    student.isUnclear && t('unclear'),
    copy?.text,
    signed && !isNamed(student, signed) && t('handedInBy', { name: signed }),
    ...(mark.suspicions ?? []),
  ].filter((text) => !!text) as string[];
  const remarks = [...several, ...mark.remarks];
  return {
    ...mark,
    student,
    marks,
    remarks,
    suspicions,
    isCopy: !!copy?.isCopy,
  };
}

function markOfNothing({ entries }: Student, task: Task | undefined, t: Wording['t']): Mark {
  const files = entries.filter(({ row, path }) => path && !row);
  const lack = task?.exercise ? 'noCodeIn' : task ? 'noRecordIn' : 'noWorkIn';
  const remarks = files.map(({ path, refusal }) => {
    const name = `${path.split('/').at(-1)}`;
    return refusal ? t('aboutFile', { name, text: refusalText(refusal, t) }) : t(lack, { name });
  });
  const isEmpty = entries.every(
    ({ row, knownBy, works }) => row && knownBy[0] === 'lms' && !works[0],
  );
  const outcome = task?.exercise ? 'outcome.noCode' : 'outcome.noRecord';
  return {
    standing: 'missing',
    outcome: isEmpty ? 'outcome.nothing' : outcome,
    remarks: remarks.slice(0, 3),
  };
}

/** While it is unclear who is who, the two may be one student, and nobody is called a copy. */
function copyRemark(
  student: Student,
  work: Work,
  original: Original | undefined,
  t: Wording['t'],
): { text: string; isCopy: boolean } | undefined {
  const isSame = !!original && original.students.size > 1;
  const group = (isSame ? original : original?.nearest)?.students ?? new Set<Student>();
  const named: Student[] = [];
  // It stops early, since the group may be a whole class.
  for (const other of group) if (other !== student && named.push(other) === MOST_NAMES) break;
  if (named.length === 0) return undefined;
  const unnamed = group.size - Number(group.has(student)) - named.length;
  const names = named.map(({ name }) => name).join(t('comma')) + (unnamed ? ` +${unnamed}` : '');
  const isCopy = !student.isUnclear && named.some(({ isUnclear }) => !isUnclear);
  const kind = isCode(work) ? 'sameCode' : isSame ? 'sameMoves' : 'nearMoves';
  return { text: t(isCopy ? kind : 'sameWork', { names }), isCopy };
}

function isNamed({ entries }: Student, name: string): boolean {
  const forms = formsOf(name);
  return entries.some((entry) => formsOf(entry.name).some((form) => forms.includes(form)));
}
