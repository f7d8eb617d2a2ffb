/** Judges a bot by its measurement. */
import { gradeOfScore } from '../../../features/assignment/index.js';
import { Failure, STARTERS, type Fault, type Measurement } from '../../bot-lab/engine/index.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../bot-lab/protocol/index.js';
import type { Likeness } from '../copies.js';
import type { Mark, Replay } from '../mark.js';
import type { BotTask } from '../task/task.js';
import { failureText, type Wording } from '../wording.js';
import type { CodeWork } from '../work/work.js';

export type Result = Measurement | Failure;

/** These are no fault of the student's, so they leave the grade open. */
const OUR_FAULTS: Fault['type'][] = ['blocked', 'no-python', 'no-start'];
const COMMENT_LINE = { javascript: /^[ \t]*\/\/.*/gm, python: /^[ \t]*#.*/gm };
const BARE_STARTERS = new Set(
  CODE_LANGUAGES.flatMap((language) =>
    Object.values(STARTERS[language]).flatMap((starter) =>
      [false, true].map((solo) =>
        bare(
          starter(() => '', solo),
          language,
        ),
      ),
    ),
  ),
);

export function isOurFault(result: Result | undefined): boolean {
  return result instanceof Failure && OUR_FAULTS.includes(result.fault.type);
}

export function markBot(work: CodeWork, result: Result, task: BotTask, wording: Wording): Mark {
  const { exercise, goal, isGraded } = task;
  const { subject } = exercise;
  const remarks = isStarter(work) ? [wording.t('starterCode')] : [];
  const common = {
    work,
    tag: subject.rules.id,
    replays: replaysOf(result, '', wording),
    remarks,
  };
  if (result instanceof Failure) {
    const { fault } = result;
    remarks.unshift(failureText(result, work.language, exercise, wording));
    if (isOurFault(result)) return { ...common, standing: 'waiting', outcome: 'outcome.waiting' };
    const outcome = fault.type === 'no-bot' ? 'outcome.noBot' : 'outcome.failed';
    return {
      ...common,
      standing: 'failed',
      outcome,
      line: fault.line,
      grade: isGraded ? 0 : undefined,
    };
  }
  const { mean } = result;
  // A measurement outlasts a change of the goal.
  const grade = goal
    ? gradeOfScore(subject, mean, goal)
    : isGraded
      ? (result.grade ?? 0)
      : undefined;
  const [score, merit] = [Number(mean.toFixed(2)), subject.lowerIsBetter ? -mean : mean];
  return {
    ...common,
    standing: isGraded ? 'graded' : 'checked',
    outcome: 'outcome.measured',
    score,
    merit,
    grade,
  };
}

export function replaysOf(result: Result | undefined, problem: string, { lab }: Wording): Replay[] {
  if (result instanceof Failure) {
    const { place, record } = result;
    return record || problem
      ? [{ title: lab('game', { game: place?.game ?? 1 }), result: '–', problem, record }]
      : [];
  }
  const games = result?.games ?? [];
  return games.map(({ score, record }, at) => ({
    title: lab('game', { game: at + 1 }),
    result: `${score}`,
    record,
  }));
}

/** White space hides no copy. A starter is none. */
export function likenessOfCode(work: CodeWork): Likeness | undefined {
  const whole = withoutSpace(work.code);
  return whole && !isStarter(work) ? { whole, parts: [] } : undefined;
}

function isStarter({ code, language }: CodeWork): boolean {
  return BARE_STARTERS.has(bare(code, language));
}

/** A starter's comments are in the student's language, so they are not compared. */
function bare(code: string, language: CodeLanguage): string {
  return withoutSpace(code.replace(COMMENT_LINE[language], ''));
}

function withoutSpace(code: string): string {
  return code.replace(/\s/g, '');
}
