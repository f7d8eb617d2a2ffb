/** Judges each student's records against the assignment. */
import { GameError } from '../../../games/core/errors.js';
import {
  compareMerits,
  gradeOfGame,
  gradingOf,
  type Count,
} from '../../features/assignment/index.js';
import { hasBotPartner } from '../../model/index.js';
import { namesOfOthers } from '../common/index.js';
import { isGraded, type Assignment } from './assignment.js';
import { knowsOpponents, type Game } from './check.js';
import type { Sequence } from './copies.js';
import { attemptInSeed, describeRules, differences } from './differences.js';
import type { Results } from './results.js';
import type { Student } from './sheet.js';
import type { Phrase } from './texts.js';

/** Each student has exactly one, so that the summary adds up. */
export const STANDINGS = ['match', 'checked', 'differ', 'copy', 'unreadable', 'missing'] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Mark {
  readonly student: Student;
  readonly standing: Standing;
  /** The one that counts. */
  readonly game?: Game;
  /** From 0 to 1. Only the assignment's own game has one. An unfinished one is graded as it stands. */
  readonly grade?: number | undefined;
  /** Its place among the student's attempts, where its seed or its label says. */
  readonly attempt?: number | undefined;
  readonly remarks: readonly Phrase[];
}

export function markAll(results: Results, assignment: Assignment | undefined): Mark[] {
  const count = assignment?.count ?? 'best';
  return results.sheet.students.map((student) => {
    const marks = student.records.map((record) => markRecord(student, record, results, assignment));
    const best = markThatCounts(marks, count);
    if (!best) return { student, standing: 'missing', remarks: [] };
    if (marks.length === 1) return best;
    const scores = marks.map(({ game }) => game?.score ?? '?').join(', ');
    return {
      ...best,
      remarks: [['several', { count: marks.length, scores }], [`counts.${count}`], ...best.remarks],
    };
  });
}

/** Attempts that do not say which they were are taken in the order in which they stand. */
function markThatCounts(marks: readonly Mark[], count: Count): Mark | undefined {
  const inOrder = marks
    .filter(({ game, standing }) => game && standing !== 'differ')
    .sort((a, b) => (a.attempt ?? 1) - (b.attempt ?? 1));
  const chosen = inOrder.at(count === 'first' ? 0 : -1);
  if (count === 'best' || !chosen) return marks.toSorted(compareMarks)[0];
  if (!chosen.attempt) return chosen;
  // One attempt may be handed in twice: when it passes, and again at its end.
  return inOrder.filter(({ attempt }) => attempt === chosen.attempt).sort(compareMarks)[0];
}

/** Negative if the first is better. No score of another game beats one of the assignment's. */
export function compareMarks(one: Mark, other: Mark): number {
  return compareMerits(meritsOf(one), meritsOf(other));
}

/** Whether its score can stand beside others. Few shots are no merit in a game that was not won. */
export function isComparable({ game, standing }: Mark): boolean {
  return !!game && standing !== 'differ' && (!game.definition.lowerIsBetter || isWon(game));
}

function meritsOf(mark: Mark): number[] {
  const { game, standing, grade = 0 } = mark;
  const score = game?.definition.lowerIsBetter
    ? -game.score * Number(isWon(game))
    : (game?.score ?? 0);
  return [Number(!!game), Number(standing !== 'differ'), grade, Number(isComparable(mark)), score];
}

function isWon({ outcome }: Game): boolean {
  return !!outcome?.winners.includes(0);
}

function markRecord(
  student: Student,
  record: string,
  { games, sequences }: Results,
  assignment: Assignment | undefined,
): Mark {
  const game = games.get(record) as Game | GameError;
  if (game instanceof GameError)
    return { student, standing: 'unreadable', remarks: [faultOf(game)] };
  const { definition, options, seed, notes, outcome, score, alteredMove } = game;
  const wrong = assignment ? differences(assignment, game) : [];
  if (alteredMove) wrong.push(['alteredMove', { move: alteredMove }]);
  const copied = copyRemarks(student, sequences.get(game));
  const remarks = [...wrong, ...copied, ...playerRemarks(game)];
  if (isWon(game) && score === gradingOf(definition).perfectScore?.(options))
    remarks.push(['perfect']);
  if (!assignment) {
    const rules = describeRules(definition, options, notes.opponents);
    remarks.push(['played', { game: definition.rules.id, rules, seed }]);
  }
  const label = student.labels.get(record);
  if (label && label.student !== student.name)
    remarks.push(['handedInBy', { name: label.student }]);
  if (wrong.length > 0) return { student, standing: 'differ', game, remarks };
  const attempt = (assignment && attemptInSeed(assignment, seed)) ?? label?.attempt;
  const isTooLate = assignment?.count === 'first' && (attempt ?? 1) > 1;
  if (attempt && attempt > 1) remarks.push([isTooLate ? 'notFirst' : 'attempt', { n: attempt }]);
  const graded = { options, outcome, score, assisted: wasHelped(game) };
  const grade =
    assignment && isGraded(assignment) && !isTooLate
      ? (gradeOfGame(definition, graded, assignment.goal) ?? undefined)
      : undefined;
  const standing = copied.length > 0 ? 'copy' : assignment ? 'match' : 'checked';
  return { student, standing, game, grade, attempt, remarks };
}

function faultOf({ code, message }: GameError): Phrase {
  if (code === 'large-record' || code === 'newer-record' || code === 'wrong-game') return [code];
  // The library's message is in English. Only for an illegal record does it add much: which move.
  return code === 'illegal-record' ? [code, { cause: message }] : ['damaged-record'];
}

/** A bot partner marks every record as assisted, and is no help if the assignment has it. */
function wasHelped({ definition, options, notes }: Game): boolean {
  return notes.assisted && !hasBotPartner(definition, { options, notes });
}

function playerRemarks(game: Game): Phrase[] {
  const { definition, options, notes } = game;
  // The lab marks its games as assisted, and its sparring partner is none of the built-in bots.
  if (wasHelped(game)) return [['assisted']];
  if (!knowsOpponents(definition, notes)) return [['otherRevision']];
  const isAlone = notes.opponents.length === 0 && definition.rules.players(options) > 1;
  return isAlone ? [['noComputer']] : [];
}

function copyRemarks(student: Student, sequence: Sequence | undefined): Phrase[] {
  const same = namesOfOthers(sequence?.students, student, labelOf);
  if (same) return [['sameMoves', { names: same }]];
  const near = namesOfOthers(sequence?.nearest?.students, student, labelOf);
  return near ? [['nearMoves', { names: near }]] : [];
}

function labelOf({ name, number }: Student): string {
  return `${name} (#${number})`.trim();
}
