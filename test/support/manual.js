// The manual's source, for the tests that run its samples.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DOCS = join(import.meta.dirname, '../../docs');
const EXERCISE = /a mean of at (most|least) ([\d,]+)[^]*?<bot-lab id="(\w+)"(.*?) goal=/g;

/** By their paths in docs/. */
export const PAGES = readdirSync(DOCS, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.md'));

/** Those whose samples need the lab or a gradebook, and so have a test of their own. */
export const BOT_PAGES = [
  ...['bots', 'exercises', 'solutions', 'teaching'].map((name) => `guides/${name}.md`),
  'reference/lab.md',
];

export const sourceOf = (page) => readFileSync(join(DOCS, page), 'utf8');

/** A word after a sample's language is its name. */
export const samplesOf = (page) =>
  [...sourceOf(page).matchAll(/^```(\w*) ?(.*)\n([^]*?)^```/gm)].map(
    ([, language, name, text]) => ({ language, name, text }),
  );

export const sample = (page, language, name = '') =>
  samplesOf(page).find((each) => each.language === language && each.name === name).text;

export const EXERCISES = [...sourceOf('guides/exercises.md').matchAll(EXERCISE)].map(
  ([, side, goal, id, tag]) => {
    const attributes = Object.fromEntries(
      [...tag.matchAll(/(\w+)="(.*?)"/g)].map((match) => match.slice(1)),
    );
    return {
      id,
      game: attributes.game,
      attributes,
      goal: Number(goal.replace(',', '')),
      javascript: sample('guides/solutions.md', 'js', id),
      python: sample('guides/solutions.md', 'python', id),
      isBetter: (score, other) => (side === 'least' ? score > other : score < other),
    };
  },
);
