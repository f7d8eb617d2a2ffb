// The samples in docs/python.md, and the exercises of docs/exercises.md that they solve.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (name) => readFileSync(join(import.meta.dirname, '../../docs', name), 'utf8');
const EXERCISE = /<bot-lab id="(\w+)"(.*?)>[^]*?a mean (under|over) ([\d,]+)/g;

export function sample(heading, guide = 'python.md') {
  return new RegExp(`^\`\`\`${heading}\\n([^]*?)^\`\`\``, 'm').exec(read(guide))[1];
}

export const EXERCISES = [...read('exercises.md').matchAll(EXERCISE)].map(
  ([, id, tag, side, goal]) => {
    const attributes = Object.fromEntries(
      [...tag.matchAll(/(\w+)="(.*?)"/g)].map((m) => m.slice(1)),
    );
    return {
      id,
      game: attributes.game,
      attributes,
      goal: Number(goal.replace(',', '')),
      solution: sample(`python ${id}`),
      isBetter: (score, other) => (side === 'over' ? score > other : score < other),
    };
  },
);
