/** The games that the lab teaches, each with its lesson. */
import type { GameTypes } from '../../../../games/core/rules.js';
import { GAMES } from '../../../games.js';
import type { Definition } from '../../../model/index.js';
import { LESSONS, type Lesson } from './lessons.js';

export type Subject = Lesson<GameTypes> & Definition<GameTypes>;

export const SUBJECTS: readonly Subject[] = [...GAMES].flatMap(([tag, definition]) => {
  const lesson = LESSONS[tag];
  return lesson ? [{ ...definition, ...lesson }] : [];
});

/** `undefined` for a game that has no lesson. */
export function subjectOf(tag: string): Subject | undefined {
  return SUBJECTS.find(({ rules }) => rules.id === tag);
}
