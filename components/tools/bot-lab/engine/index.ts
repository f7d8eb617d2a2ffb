/** What measures a bot, for the tools that do so without `<bot-lab>`. It registers no tag of the lab's, and holds no parser. */
export {
  ATTRIBUTES,
  identityOf,
  readLabOptions,
  SETTINGS,
  taskOf,
  isSolo,
  type Exercise,
  type LabOptions,
} from './exercise.js';
export { Failure, type Fault } from './failure.js';
export { faultWords } from './fault-words.js';
export { withoutLabel } from './label-line.js';
export { Launcher, type Source } from './launcher.js';
export { LESSONS } from './lessons.js';
export {
  builtIn,
  measure,
  lanesFor,
  illegalMove,
  type Measurement,
  type Contender,
} from './measure.js';
export { nextTask } from './next-task.js';
export type { Run } from './sandbox.js';
export { childStarter, STARTERS } from './starters.js';
export { subjectOf, SUBJECTS } from './subjects.js';
export { meanAndError } from './summary.js';
export { catalog, type Translate } from '../texts.js';
export type { workerScript } from '../worker.js';
