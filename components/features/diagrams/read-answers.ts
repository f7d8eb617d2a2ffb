/** From one item of a page's `answer` to the guesses that it makes right. */
import { tidy } from '../../../games/core/text.js';
import { readMark, type Item } from '../../ui/marks/marks.js';
import type { Diagram, ExerciseRules, Guess } from './diagram.js';

export type Question = Pick<Diagram, 'grid' | 'layout' | 'options'>;

export function readAnswers(
  exercise: ExerciseRules,
  item: Item,
  { grid, layout, options }: Question,
): Guess[] {
  if (tidy(item.text).toLowerCase() === exercise.all?.word) {
    const found = exercise.all.find(grid, options);
    if (found.length > 0) return found;
    throw item.fault('no move makes one');
  }
  const { shape, from, to } = readMark(item, layout);
  const isMove = exercise.answer === 'move';
  if (shape !== (isMove ? 'arrow' : 'ring')) {
    throw item.fault(`it must be ${isMove ? 'a move such as E4-D1' : 'a cell such as E5'}`);
  }
  const guess = isMove ? { from, to } : { to };
  const refusal = exercise.refuse(grid, guess);
  if (refusal) throw item.fault(refusal.forAuthor);
  return [guess];
}
