/** A student's row of the table: the mark that counts, with all that there is to say of the rest. */
import { namesOfOthers, type Original } from './copies.js';
import { markThatCounts, type Mark } from './mark.js';
import type { Task } from './task/task.js';
import { refusalText, type Wording } from './wording.js';
import { folded } from './work/entries.js';
import type { Student } from './work/roster.js';
import { isCode, mayBeBot, type Work } from './work/work.js';

export interface Row extends Mark {
  readonly student: Student;
  /** Of each piece of work that suits the task. */
  readonly marks: readonly Mark[];
  readonly suspicions: readonly string[];
  readonly isCopy: boolean;
}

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
  const original = mark.work && originalOf(mark.work);
  const [same, near] = [original, original?.nearest].map((each) =>
    namesOfOthers(each?.students, student),
  );
  const kind = mark.work && isCode(mark.work) ? 'sameCode' : same ? 'sameMoves' : 'nearMoves';
  const signed = mark.work?.label?.student;
  const suspicions = [
    student.isUnclear && t('unclear'),
    (same || near) && t(kind, { names: same || near }),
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
    isCopy: !!(same || near),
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

/** By its letters in any order, since Canvas turns "Ann Lee" into "leeann". */
function isNamed({ entries }: Student, name: string): boolean {
  const lettersOf = (text: string): string => [...folded(text)].sort().join('');
  return entries.some((entry) => lettersOf(entry.name) === lettersOf(name));
}
