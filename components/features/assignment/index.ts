/** A game that is set as a task: its goal, a student's attempts, their grades, and handing in. */
import type { GameTypes } from '../../../games/core/rules.js';
import { assignmentStyles } from '../../../styles/features/assignment.js';
import type { Feature } from '../../element/feature.js';
import { GameTask } from './game-task.js';
import { ASSIGNMENT, type Grading } from './grade.js';
import { GOAL, readTask } from './task-page.js';
import { catalog } from './texts.js';

export {
  checkGoal,
  gradeOfGame,
  gradeOfScore,
  gradingOf,
  percentOf,
  taskIsToWin,
} from './grade.js';
export { openHandIn, type Desk } from './hand-in-dialog.js';
export { LABEL, readLabel } from './hand-in.js';
export { Homework, HOMEWORK, NAMED, personOf, VISIT, type Kept } from './homework.js';
export { renderPupil } from './pupils.js';
export { GOAL, UNGRADED, type TaskPage } from './task-page.js';
export {
  COUNT,
  countSetting,
  defineTask,
  laterSeed,
  readCount,
  type Count,
  type GradebookSettings,
  type Task,
} from './task.js';
export { catalog as taskCatalog, type TaskKey } from './texts.js';
export { handInLabel, verdictOn } from './verdict.js';
export {
  addsTo,
  compareMerits,
  EARLIER,
  FOR_GOOD,
  merge,
  NO_WORK,
  readWork,
  type Attempt,
  type Draft,
  type Work,
} from './work.js';

export interface AssignmentProperties {
  /** The score that passes an assignment. It turns `hints` off. */
  goal: number | undefined;
}

/** It comes after the modes, and before whatever else has a bar or leads on from an ending. */
export function assignments<G extends GameTypes>(given: Grading<G> = {}): Feature<G> {
  return {
    name: ASSIGNMENT,
    given,
    catalog,
    styles: assignmentStyles,
    attributes: { goal: GOAL },
    read: readTask,
    join: (context) => new GameTask(context),
  };
}
